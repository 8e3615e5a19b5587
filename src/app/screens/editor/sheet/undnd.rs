//! The fields of an `undnd` creature. They offer only what its class allows.

use std::sync::Arc;

use super::form::Form;
use super::rows::{
    ABILITIES, Fields, abilities, flag, kind_or_none, number, or_none, plain, quoted_list, record_ron, score, words,
};
use super::weapons;
use crate::app::screens::editor::fields::{self, FIELD, row};
use crate::app::screens::prelude::*;
use crate::content::undnd::{AMBIDEXTERITY, Armor, Calling, Class, HEALING, HitDice, Training};
use crate::content::{Creature, CreatureType, DamageKinds, Grip, Keys, Library, Spell, Weapon};

pub const FIELDS: Fields = Fields { numbers, armor, rest, may_wield, weapon_keys, has_bonds: false };

fn may_wield(creature: &Creature, weapon: &Weapon) -> bool {
    let is_natural = matches!(weapon.grip, Grip::Natural { .. });
    creature.undnd().class.as_ref().is_none_or(|class| !is_natural && class.forbids(weapon).is_none())
}

fn numbers(ui: &mut Ui, form: &mut Form, creature: &Creature, library: &Library) {
    let sheet = creature.undnd();
    let classes = library.undnd().classes().map(|class| (class.name.clone(), Some(class)));
    let choices = std::iter::once(("Monster".to_owned(), None)).chain(classes);
    let now = sheet.class.as_ref().map_or("Monster", |class| &class.name);
    if let Some(class) = row(ui, "Class", |ui| widgets::pick(ui, "Class", now, FIELD, choices)) {
        retrain(form, creature, class, library);
    }
    if let Some(class) = &sheet.class {
        number(ui, form, ["Level", "level"], sheet.level(), 1..=class.max_level);
        let least = creature.threshold(sheet.level());
        number(ui, form, ["Experience", "experience"], creature.experience(), least..=50_000_000);
    } else {
        let typed = row(ui, "Hit Dice", |ui| fields::text(ui, "Hit Dice", &sheet.hit_dice.to_string(), 1, 60.0));
        form.word("hit_dice", typed.filter(|typed| typed.parse::<HitDice>().is_ok()));
        number(ui, form, ["XP value", "xp_value"], sheet.xp_value, 0..=100_000);
        number(ui, form, ["Hide's class", "armor_class"], sheet.armor_class, -20..=Armor::NONE);
        flag(ui, form, ["Without gaps", "gapless"], sheet.gapless);
    }
    row(ui, "Hits", |ui| ui.horizontal(|ui| hits(ui, form, creature)));
    number(ui, form, ["AC bonus", "ac_bonus"], sheet.ac_bonus, -20..=20);
    let least = sheet.class.as_ref().map_or([None; 6], |class| class.requisites);
    abilities(ui, form, creature, least.map(|least| least.unwrap_or(3)..=18));
}

fn hits(ui: &mut Ui, form: &mut Form, creature: &Creature) {
    let mut is_usual = creature.undnd().hit_points.is_none();
    if let Some(hits) = fields::number(ui, "Sheet Hits", creature.usual_hits(), 1..=10_000) {
        form.set("hit_points", Some(hits.to_string()));
    }
    let usual = if creature.undnd().class.is_some() { "The average" } else { "Rolled" };
    if widgets::toggle(ui, usual, &mut is_usual, theme::GOLD).clicked() {
        form.set("hit_points", Some(or_none((!is_usual).then(|| creature.usual_hits().to_string()))));
    }
}

/// Gives it the class, and gives up whatever that forbids.
pub fn retrain(form: &mut Form, old: &Creature, class: Option<&Arc<Class>>, library: &Library) {
    let new = old.retrained(class.cloned(), library);
    let keys = |it: &Creature| {
        let sheet = it.undnd();
        [
            ("abilities", record_ron(ABILITIES, it.abilities.map(Option::unwrap_or_default), score)),
            ("weapons", weapons::list(&it.weapons, it, library, &FIELDS)),
            ("armor", or_none(sheet.armor.as_ref().map(|armor| Keys::quote(&armor.kind)))),
            ("shield", sheet.shield.to_string()),
            ("spells", quoted_list(sheet.memorized.iter().map(|spell| &spell.kind))),
            ("items", quoted_list(sheet.items.iter().map(|item| &item.kind))),
            ("skills", quoted_list(&sheet.skills)),
            ("totem", or_none(sheet.totem.as_ref().map(|totem| Keys::quote(&totem.kind)))),
            ("experience", or_none(sheet.experience.map(|it| it.to_string()))),
        ]
    };
    for ((key, ron), _) in keys(&new).into_iter().zip(keys(old)).filter(|(new, old)| new != old) {
        form.set(key, Some(ron));
    }
    let level = new.undnd().level().to_string();
    form.set("level", class.map(|_| level.clone()));
    form.set("hit_dice", class.is_none().then_some(level));
    form.set("class", Some(or_none(class.map(|class| Keys::quote(&class.kind)))));
}

fn armor(ui: &mut Ui, form: &mut Form, creature: &Creature, library: &Library) {
    let (sheet, class) = (creature.undnd(), creature.undnd().class.as_ref());
    let allowed = library.undnd().armors().filter(|armor| class.is_none_or(|class| class.may_wear(armor)));
    let worn = sheet.armor.as_ref().map(|armor| &*armor.name);
    kind_or_none(ui, form, ["Armor", "armor"], worn, allowed.map(|armor| (&armor.name, &armor.kind)));
    if class.is_none_or(|class| class.shields) {
        flag(ui, form, ["Shield", "shield"], sheet.shield);
    }
}

fn rest(ui: &mut Ui, form: &mut Form, creature: &Creature, library: &Library) {
    let (sheet, class) = (creature.undnd(), creature.undnd().class.as_ref());
    mastery(ui, form, creature, library);
    let has_slot = class.is_none_or(|class| (sheet.skills.len() as i32) < class.skills.at(sheet.level()));
    let skills = [AMBIDEXTERITY, HEALING].into_iter().filter(|skill| has_slot && !sheet.has_skill(skill));
    words(ui, form, ["Skills", "skills"], sheet.skills.iter().map(plain).collect(), skills.map(plain));
    if sheet.can_frenzy() {
        let animals =
            library.creatures().filter(|it| it.creature_type == CreatureType::Animal && it.undnd().xp_value > 0);
        let now = sheet.totem.as_ref().map(|totem| &*totem.name);
        kind_or_none(ui, form, ["Totem", "totem"], now, animals.map(|animal| (&animal.name, &animal.kind)));
    }
    if creature.creature_type == CreatureType::Animal {
        let master = sheet.companion_of.as_deref().unwrap_or_default();
        let typed = row(ui, "Companion of", |ui| fields::text(ui, "Companion of", master, 1, FIELD - 12.0));
        form.word("companion_of", typed);
    }
    spells(ui, form, creature, library);
    let usable = library.undnd().items().filter(|item| class.is_none_or(|class| class.may_use(item)));
    let carried = sheet.items.iter().map(|item| (item.name.clone(), item.kind.clone())).collect();
    words(ui, form, ["Magic items", "items"], carried, usable.map(|item| (item.name.clone(), item.kind.clone())));
}

/// A row for each weapon that it has to learn.
fn mastery(ui: &mut Ui, form: &mut Form, creature: &Creature, library: &Library) {
    let learnt = creature.weapons.iter().enumerate().filter(|(_, it)| !matches!(it.grip, Grip::Natural { .. }));
    for (place, weapon) in learnt {
        let (mut changed, now) = (weapon.clone(), capitalised(creature.training(weapon).name()));
        let fields = |ui: &mut Ui| {
            let ranks = Training::all().map(|rank| (capitalised(rank.name()), rank));
            let picked = widgets::pick(ui, &format!("Mastery {}", place + 1), &now, 116.0, ranks);
            changed.undnd_mut().mastery = picked.or(weapon.undnd().mastery);
            if place > 0 && weapon.missile.is_none() && weapon.grip != Grip::TwoHanded {
                widgets::toggle(ui, "Off hand", &mut changed.off_hand, theme::GOLD);
            }
        };
        row(ui, &weapon.name, |ui| ui.horizontal(fields));
        if changed != *weapon {
            let mut all = creature.weapons.clone();
            all[place] = changed;
            form.set("weapons", Some(weapons::list(&all, creature, library, &FIELDS)));
        }
    }
}

fn spells(ui: &mut Ui, form: &mut Form, creature: &Creature, library: &Library) {
    let sheet = creature.undnd();
    let entry = |spell: &Arc<Spell>| (format!("{} ({})", spell.name, spell.level), spell.kind.clone());
    match creature.calling() {
        Some(Calling::Mage) => {
            let room = creature.casting_points() - creature.memorized_levels();
            let fits = |spell: &&Arc<Spell>| spell.level <= room && creature.cannot_memorize(spell).is_none();
            let offered = library.spells().filter(fits).filter(|spell| !sheet.memorized.contains(spell));
            words(ui, form, ["Memorized", "spells"], sheet.memorized.iter().map(entry).collect(), offered.map(entry));
            row(ui, "", |ui| ui.label(theme::dim(format!("Room for {room} more levels of spells.")).size(12.0)));
        }
        Some(Calling::Cleric) => {
            let granted = || library.spells().filter(|spell| spell.undnd().lists.contains(&Calling::Cleric));
            let barred = granted().filter(|spell| sheet.is_barred(spell)).map(entry).collect();
            let offered = granted().filter(|it| !sheet.is_barred(it)).map(entry);
            words(ui, form, ["Barred spells", "barred"], barred, offered);
        }
        None => {}
    }
}

fn weapon_keys(weapon: &Weapon) -> Vec<(&'static str, String)> {
    let sheet = weapon.undnd();
    vec![
        ("blunt", (weapon.kinds.0 & DamageKinds::BLUDGEONING.0 != 0).to_string()),
        ("off_hand", weapon.off_hand.to_string()),
        ("mastery", or_none(sheet.mastery.map(|rank| Keys::quote(rank.name())))),
        ("poison", or_none(sheet.poison.map(|dice| format!("\"{dice}\"")))),
        ("paralysis", or_none(sheet.paralysis.map(|dice| format!("\"{dice}\"")))),
    ]
}
