//! Rebuilds the program when an embedded file is added, changed or removed.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=docs/rules");
}
