mod fog;
mod layout;
