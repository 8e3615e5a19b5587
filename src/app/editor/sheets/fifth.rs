//! The fields of a `fifth` creature.

use bevy_egui::egui::Ui;

use super::{Fields, Form, abilities, number, or_none, plain, words};
use crate::content::fifth::{Trait, condition_name};
use crate::content::{Creature, Keys, Library, Weapon};

pub const FIELDS: Fields = Fields { numbers, armor, rest, may_wield: |_, _| true, weapon_keys, has_bonds: true };

fn numbers(ui: &mut Ui, form: &mut Form, creature: &Creature, _: &Library) {
    let sheet = creature.fifth();
    let (rank, most) = if sheet.is_character { (["Level", "level"], 20) } else { (["Hit Dice", "hit_dice"], 200) };
    number(ui, form, rank, creature.hit_dice, 1..=most);
    number(ui, form, ["Hit points", "hit_points"], sheet.hit_points, 1..=10_000);
    number(ui, form, ["Attacks", "attacks"], sheet.attacks, 1..=8);
    abilities(ui, form, creature, [const { 1..=30 }; 6]);
}

fn armor(ui: &mut Ui, form: &mut Form, creature: &Creature, _: &Library) {
    number(ui, form, ["Armor class", "armor_class"], creature.fifth().armor_class, 1..=50);
}

fn rest(ui: &mut Ui, form: &mut Form, creature: &Creature, _: &Library) {
    let traits = &creature.fifth().traits;
    let offered = Trait::ALL.into_iter().filter(|it| !traits.contains(it)).map(|it| plain(it.name()));
    words(ui, form, ["Traits", "traits"], traits.iter().map(|it| plain(it.name())).collect(), offered);
}

fn weapon_keys(weapon: &Weapon) -> Vec<(&'static str, String)> {
    let sheet = weapon.fifth();
    let rider = sheet.on_hit.map(|it| {
        let (save, dc, condition) = (it.save.name(), it.dc, it.condition.map_or("prone", condition_name));
        let spares = or_none(it.spares.map(|spared| Keys::quote(spared.name())));
        format!("(save: {save:?}, dc: {dc}, condition: {condition:?}, spares: {spares})")
    });
    vec![
        ("type", Keys::quote(sheet.damage_type.name())),
        ("finesse", weapon.finesse.to_string()),
        ("long_range", or_none(sheet.long_range.map(|feet| feet.0.to_string()))),
        ("extra", or_none(sheet.extra.map(|(dice, kind)| format!("(damage: \"{dice}\", type: {:?})", kind.name())))),
        ("on_hit", or_none(rider)),
    ]
}
