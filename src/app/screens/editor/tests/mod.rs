mod drawing;
mod files;
mod sheet;
