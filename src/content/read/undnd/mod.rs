//! The keys of the `undnd` rules.

use super::dialect::Dialect;

pub const DIALECT: Dialect = Dialect {
    required: &["weapons"],
    required_of_weapons: &["damage"],
    define: |_, library| _ = &library.undnd,
    creature: |_, _, _| {},
    weapon: |_, _| {},
    spell: |_, _| {},
};
