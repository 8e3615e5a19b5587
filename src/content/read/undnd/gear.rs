//! Weapons, armor and magic items.

use crate::content::read::definition::{Definition, look_up};
use crate::content::undnd::{Armor, Class, Form, Item, Training, Weight};
use crate::content::{DamageKinds, Library, Node, Record, Rules, Weapon};

pub fn weapon(weapon: &mut Weapon, record: &mut Record) {
    if let Some(is_blunt) = record.take("blunt").and_then(Node::flag) {
        let blunt = DamageKinds::BLUDGEONING.0;
        weapon.kinds.0 = if is_blunt { weapon.kinds.0 | blunt } else { weapon.kinds.0 & !blunt };
    }
    record.set("off_hand", &mut weapon.off_hand, Node::flag);
    let sheet = weapon.undnd_mut();
    record.set_or_clear("mastery", &mut sheet.mastery, training);
    record.set_or_clear("poison", &mut sheet.poison, Node::parsed);
    record.set_or_clear("paralysis", &mut sheet.paralysis, Node::parsed);
    weight(&mut sheet.weight, record);
}

fn weight(weight: &mut Weight, record: &mut Record) {
    record.set("weight", &mut weight.coins, |node| node.number(0..=100_000));
    record.set("lightened", &mut weight.is_lightened, Node::flag);
}

pub fn training(node: Node) -> Option<Training> {
    node.choice("a rank of mastery", Training::all().map(|it| (it.name(), it)))
}

pub fn armor_class(node: Node) -> Option<i32> {
    node.number(-20..=Armor::NONE)
}

impl Definition for Armor {
    fn required(_: Rules) -> &'static [&'static str] {
        &["armor_class"]
    }

    fn blank(_: Rules) -> Self {
        Armor { armor_class: Armor::NONE, ..Armor::default() }
    }

    fn edit(&mut self, record: &mut Record, _: &Library) {
        record.set("name", &mut self.name, Node::word);
        record.set("armor_class", &mut self.armor_class, armor_class);
        record.set("enhancement", &mut self.enhancement, |node| node.number(0..=10));
        record.set("gapless", &mut self.gapless, Node::flag);
        weight(&mut self.weight, record);
    }
}

impl Definition for Item {
    fn required(_: Rules) -> &'static [&'static str] {
        &["spell"]
    }

    fn blank(_: Rules) -> Self {
        Item {
            kind: String::new(),
            name: String::new(),
            spell: None,
            form: Form::Wand,
            uses: 1,
            caster_level: 6,
            classes: Vec::new(),
        }
    }

    fn edit(&mut self, record: &mut Record, library: &Library) {
        record.set("name", &mut self.name, Node::word);
        record.set("spell", &mut self.spell, |node| look_up(node, library).map(Some));
        record.set("form", &mut self.form, |node| node.choice("a form of magic item", Form::NAMED));
        record.set("uses", &mut self.uses, |node| node.number(1..=100).map(|uses| uses as u8));
        record.set("caster_level", &mut self.caster_level, |node| node.number(1..=Class::MAX_LEVEL));
        let class = |node| Some(look_up::<Class>(node, library)?.kind.clone());
        record.set("classes", &mut self.classes, |node| node.each(100, "classes", class));
    }
}
