mod files;
mod work;
