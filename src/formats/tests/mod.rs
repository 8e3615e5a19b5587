mod export;
mod statblock;
