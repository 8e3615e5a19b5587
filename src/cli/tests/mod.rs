mod examples;
mod faults;
