//! From a block's attacks to entries of the weapon table.

use super::attacks::{self, Attack};
use super::table::{Column, Fault, Row};
use crate::content::{Creature, Entries, Grip, Library, Missile, Size, Weapon, fold, titled};
use crate::dice::Dice;

/// One of the creature's weapons.
pub struct Arm {
    pub listed: Attack,
    /// What it is made from.
    pub known: &'static Weapon,
    /// The table has nothing of its name, so `known` is only something like it.
    pub stands_in: bool,
    /// The weapon that starts the full attack in which its figures were listed, if that changes them.
    pub lead: Option<usize>,
    /// How many attacks the block gives a full attack that starts with it.
    pub routine: Option<usize>,
    pub record: Entries,
}

impl Arm {
    /// One that is used only when an ability calls for it.
    pub fn spare(listed: Attack, size: Size) -> Option<Arm> {
        let ((known, stands_in), damage) = (look_up(&listed)?, listed.damage?);
        let mut arm = Arm { listed, known, stands_in, lead: None, routine: None, record: Entries::default() };
        describe(&mut arm, damage, size, false);
        arm.record.set("spare", true);
        Some(arm)
    }

    pub fn is_natural(&self) -> bool {
        matches!(self.known.grip, Grip::Natural { .. })
    }

    pub fn name(&self) -> String {
        titled(&self.listed.name)
    }
}

#[derive(Default)]
pub struct Arms {
    pub list: Vec<Arm>,
    pub notes: Vec<String>,
    pub unmodelled: Vec<String>,
    /// The names of attacks that list no damage, as a web does.
    pub harmless: Vec<String>,
}

/// The table's entry, and whether it only stands in.
fn look_up(attack: &Attack) -> Option<(&'static Weapon, bool)> {
    let fitting = || Library::shipped().weapons().filter(|known| known.missile.is_some() == attack.ranged);
    let name = fold(&attack.name.replace("throwing", if attack.ranged { "" } else { "throwing" }));
    let plain = |known: &Weapon| fold(&attacks::singular(known.kind.trim_start_matches("thrown-")));
    let named = fitting().filter(|known| name.ends_with(&plain(known)) || name.contains(&(plain(known) + "of")));
    if let Some(known) = named.max_by_key(|known| plain(known).len()) {
        return Some((known, false));
    }
    let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
    let like = match attack.ranged {
        true if has(&["crossbow"]) => "light-crossbow",
        true if has(&["bow"]) => "longbow",
        true if attack.touch => "natural-ray",
        true => "dart",
        false if attack.bonuses.len() > 1 || attack.enhancement > 0 || has(&["sword", "axe", "blade"]) => {
            if has(&["chain", "whip", "mace", "hammer"]) { "flail" } else { "longsword" }
        }
        false if has(&["horn", "tusk", "quill", "spike", "antler"]) => "gore",
        false if has(&["pincer", "rake", "claw"]) => "claw",
        false if has(&["snake", "beak", "swarm"]) => "bite",
        false if has(&["tail"]) => "tail-slap",
        false if has(&["stamp"]) => "hoof",
        false if has(&["tendril", "vine", "chain"]) => "tentacle",
        false => "slam",
    };
    fitting().find(|known| known.kind == like).map(|known| (known, true))
}

impl Arms {
    pub fn read(column: &Column, size: Size, fights_with_two: bool) -> Result<Arms, Fault> {
        let mut arms = Arms::default();
        let mut routines = Vec::new();
        for row in [Row::FullAttack, Row::Attack] {
            match column.get(row).map(attacks::routines) {
                Some(Ok(listed)) => routines.extend(listed.into_iter().map(|it| (it, row == Row::FullAttack))),
                Some(Err(fault)) if routines.is_empty() => return Err(fault),
                Some(Err(Fault { line, .. })) => {
                    arms.notes.push(format!("Line {line} cannot be read, so its attacks come from Full Attack alone."));
                }
                None => {}
            }
        }
        for (routine, is_full) in routines {
            arms.add_routine(&routine, is_full, size, fights_with_two);
        }
        if arms.list.is_empty() {
            arms.notes.push("It has no attack that is played, so it is given a nudge for 1 nonlethal damage.".into());
            let nudge = Attack { count: 1, name: "nudge".into(), damage: Some(Dice::constant(1)), ..Attack::default() };
            arms.add_routine(&[nudge], false, size, false);
            arms.list.iter_mut().for_each(|arm| _ = arm.record.set("nonlethal", true));
        }
        Ok(arms)
    }

    fn add_routine(&mut self, routine: &[Attack], is_full: bool, size: Size, fights_with_two: bool) {
        let mut members: Vec<usize> = Vec::new();
        for attack in routine {
            let (Some(damage), Some((known, stands_in))) = (attack.damage, look_up(attack)) else {
                self.harmless.push(attack.name.clone());
                continue;
            };
            let is_same = |arm: &Arm| {
                let is_made = !stands_in && !arm.stands_in && !arm.is_natural();
                arm.known == known && (arm.listed.name == attack.name || is_made && !is_full)
            };
            let earlier = (0..self.list.len()).find(|place| !members.contains(place) && is_same(&self.list[*place]));
            let record = Entries::default();
            let mut arm = Arm { listed: attack.clone(), known, stands_in, lead: None, routine: None, record };
            let lead = members.first().map(|&lead| &self.list[lead]);
            let is_held = !arm.is_natural() && !attack.ranged;
            let off_hand = is_held && fights_with_two && lead.is_some_and(|lead| !lead.is_natural());
            if lead.is_some() && !arm.is_natural() && !off_hand {
                self.unmodelled.push(format!("{} as part of a full attack", attack.name));
                continue;
            }
            // Weapon Focus can put a point between two primary weapons.
            let secondary = lead.is_some_and(|lead| {
                !lead.is_natural()
                    || attack.bonuses.first().map(|bonus| bonus + 1) < lead.listed.bonuses.first().copied()
            });
            // A natural weapon's own figures are those that it has without a made weapon beside it.
            let is_better = |old: &Arm| {
                is_full
                    && old.lead.is_some_and(|lead| !self.list[lead].is_natural())
                    && lead.is_none_or(Arm::is_natural)
            };
            let place = earlier.unwrap_or(self.list.len());
            if earlier.is_none_or(|earlier| is_better(&self.list[earlier])) {
                arm.lead = members.first().copied();
                describe(&mut arm, damage, size, secondary);
                arm.record.set_unless("off_hand", off_hand, false);
                match earlier {
                    Some(earlier) => self.list[earlier] = arm,
                    None if place < Creature::MAX_WEAPONS => self.list.push(arm),
                    None => {
                        self.unmodelled.push(format!("{} attack", attack.name));
                        continue;
                    }
                }
            }
            if off_hand {
                self.list[members[0]].lead = Some(members[0]);
            }
            members.push(place);
        }
        if let Some(&lead) = members.first().filter(|_| is_full) {
            let played = routine.iter().filter(|attack| attack.damage.is_some());
            let attacks = played.map(|attack| attack.count as usize * attack.bonuses.len().max(1)).sum();
            self.list[lead].routine.get_or_insert(attacks);
        }
    }
}

/// Writes how the weapon differs from the table's, apart from its bonuses.
fn describe(arm: &mut Arm, damage: Dice, size: Size, secondary: bool) {
    let (is_natural, name) = (arm.is_natural(), arm.name());
    let Arm { listed, known, record, stands_in, .. } = arm;
    record.text("kind", &known.kind).set_unless("enhancement", listed.enhancement, 0);
    record.set_unless("touch", listed.touch, known.touch);
    if fold(&listed.name) != fold(known.kind.trim_start_matches("thrown-")) {
        record.text("name", if listed.enhancement > 0 { format!("+{} {name}", listed.enhancement) } else { name });
    }
    // Damage without dice is kept as 1 and a bonus.
    let dice = if damage.count == 0 { Dice::constant(damage.plus.min(1)) } else { Dice { plus: 0, ..damage } };
    if dice != known.resized(size.steps()).damage {
        record.text("damage", dice);
    }
    // Spikes and spittle are shot by the body, so all of them fly in one full attack.
    let is_volley = *stands_in && matches!(known.missile, Some((Missile::Thrown, _)));
    if is_volley {
        record.text("grip", "natural");
    } else if is_natural && secondary {
        record.text("grip", "secondary");
    }
    if is_natural || is_volley {
        record.set_unless("count", listed.count, 1);
    }
    let usual = if *stands_in { Some(2) } else { None };
    record.set_unless(
        "multiplier",
        listed.multiplier.or(usual).unwrap_or(known.d20().multiplier),
        known.d20().multiplier,
    );
    let materials = ["silver", "cold iron", "adamantine"].into_iter().filter(|it| listed.name.contains(it));
    let alignment = pattern!(r"\b(un)?holy\b").captures(&listed.name).map(|it| it.get(1).map_or("good", |_| "evil"));
    let more: Vec<_> = materials.chain(alignment).collect();
    if !more.is_empty() {
        record.text("type", known.kinds.names().chain(more).collect::<Vec<_>>().join(" and "));
    }
}
