mod export;
mod statblock;
mod statblock_abilities;
