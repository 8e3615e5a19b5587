//! The kinds in a library that only these rules have.

use std::sync::Arc;

use super::{Armor, Class, Item, Tables};
use crate::content::Catalog;

#[derive(Clone, Debug, Default)]
pub struct Shelf {
    pub(in crate::content) classes: Catalog<Class>,
    pub(in crate::content) armors: Catalog<Armor>,
    pub(in crate::content) items: Catalog<Item>,
    pub(in crate::content) tables: Arc<Tables>,
}

impl Shelf {
    pub fn classes(&self) -> impl Iterator<Item = &Arc<Class>> {
        self.classes.entries()
    }

    pub fn armors(&self) -> impl Iterator<Item = &Armor> {
        self.armors.entries().map(Arc::as_ref)
    }

    pub fn items(&self) -> impl Iterator<Item = &Arc<Item>> {
        self.items.entries()
    }
}
