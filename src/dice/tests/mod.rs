mod expressions;
mod rolls;
