mod scenario;
mod staging;
