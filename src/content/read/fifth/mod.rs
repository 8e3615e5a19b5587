//! The keys of the `fifth` rules.

use super::dialect::Dialect;

pub const DIALECT: Dialect = Dialect {
    required: &["weapons"],
    required_of_weapons: &["damage"],
    define: |_, library| _ = &library.fifth,
    creature: |_, _, _| {},
    weapon: |_, _| {},
    spell: |_, _| {},
};
