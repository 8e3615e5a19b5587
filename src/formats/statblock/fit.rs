//! Working back from a block's totals. The rules derive each figure, and what is left over goes into the file.

use std::sync::Arc;

use super::draft::Draft;
use super::table::Fault;
use crate::battle::{Battle, CreatureId, Fighter, Section, WeaponId};
use crate::content::{Ability, Creature, CreatureType, Feat, Save};
use crate::grid::Feet;
use crate::rules::{self, AttackFigures};

/// A creature as the rules see it.
struct Derived {
    battle: Battle,
    sheet: Vec<Section>,
}

impl Derived {
    fn of(mut creature: Creature) -> Derived {
        creature.drop_conditional();
        let battle = rules::alone(Arc::new(creature));
        let who = battle.fighter(CreatureId(0));
        Derived { sheet: who.rules().sheet(who), battle }
    }

    fn unshielded(creature: &Creature) -> Derived {
        let mut creature = creature.clone();
        creature.d20_mut().shield = None;
        Derived::of(creature)
    }

    /// With nothing for `max-dex` or `no-wisdom` to act on, so that its figures are the SRD's.
    fn by_the_book(creature: &Creature) -> Derived {
        let mut creature = creature.clone();
        creature.d20_mut().armor.iter_mut().for_each(|armor| armor.max_dex = 50);
        creature.d20_mut().shield.iter_mut().for_each(|shield| shield.max_dex = None);
        if creature.creature_type == CreatureType::Construct {
            creature.creature_type = CreatureType::Aberration;
        }
        Derived::of(creature)
    }

    fn who(&self) -> Fighter<'_> {
        self.battle.fighter(CreatureId(0))
    }

    fn number(&self, label: &str) -> i32 {
        let stats = self.sheet.iter().filter(|section| section.title != "Attacks").flat_map(|section| &section.stats);
        stats.filter(|stat| stat.label == label).find_map(|stat| stat.number).unwrap_or(0)
    }

    fn speed(&self) -> i32 {
        self.who().rules().speed(self.who()).0
    }

    fn armor_class(&self) -> i32 {
        self.number("Defense") + self.who().creature().d20().armor.as_ref().map_or(0, |armor| armor.bonus)
    }

    /// A weapon's first attack, alone or in the full attack that `lead` starts.
    fn blow(&self, place: usize, lead: Option<usize>) -> AttackFigures {
        let weapon = WeaponId(place as u8);
        let routine = lead.map_or(Vec::new(), |lead| rules::full_attack(self.who(), WeaponId(lead as u8)));
        routine
            .into_iter()
            .find(|blow| blow.weapon == weapon)
            .unwrap_or_else(|| rules::single_attack(self.who(), weapon))
    }
}

/// Sets the draft's base figures and bonuses, and notes whatever still differs from the block.
pub fn fit(draft: &mut Draft) -> Result<Arc<Creature>, Fault> {
    let plain = draft.load()?;
    let book = Derived::by_the_book(&plain);
    draft.saves =
        Save::ALL.map(|save| draft.figures.saves[save as usize].map_or(0, |listed| listed - book.number(save.name())));
    // Every skill is on the sheet of a creature that lists it, so each is tried with one rank.
    let mut trained = (*plain).clone();
    trained.d20_mut().skills = draft.ranks.iter().map(|&(skill, _)| (skill, 1)).collect();
    let trained = Derived::by_the_book(&trained);
    for ((skill, ranks), (_, listed)) in draft.ranks.iter_mut().zip(&draft.figures.skills) {
        *ranks = (1 + listed - trained.number(skill.name())).clamp(-100, 100);
    }
    let racial = draft.figures.grapple.map_or(0, |listed| listed - book.number("Grapple"));
    draft.specials.set_unless("grapple_bonus", racial.clamp(-100, 100), 0);
    weapons(draft, &book);
    speed(draft, &plain);
    armor_class(draft, &plain);

    let creature = draft.load()?;
    differences(draft, &creature);
    Ok(creature)
}

fn weapons(draft: &mut Draft, book: &Derived) {
    for (place, arm) in draft.arms.iter_mut().enumerate() {
        let blow = book.blow(place, arm.lead);
        // Improved Critical widens the weapon's own range, which the block has done already.
        let is_keen = draft.feats.contains(&Feat::ImprovedCritical(arm.known.kind.clone()));
        let threat = arm.listed.threat.map(|face| if is_keen { 21 - (22 - face) / 2 } else { face });
        let threat = threat.unwrap_or(if arm.stands_in { 20 } else { arm.known.d20().threat });
        arm.record.set_unless("threat", threat, arm.known.d20().threat);
        arm.record.set_unless("attack_bonus", arm.listed.bonuses.first().map_or(0, |bonus| bonus - blow.bonus), 0);
        arm.record.set_unless("damage_bonus", arm.listed.damage.map_or(0, |it| it.most() - blow.damage.most()), 0);
    }
}

/// Armor may slow it, so the speed to write is the one that comes out as listed.
fn speed(draft: &mut Draft, plain: &Creature) {
    let (listed, given) = (draft.figures.speed.feet, draft.speed);
    let gives_listed = |feet: &i32| Derived::of(Creature { speed: Feet(*feet), ..plain.clone() }).speed() == listed;
    let mut candidates = std::iter::once(given).chain((listed..=(2 * listed).min(300)).step_by(5));
    draft.speed = candidates.find(gives_listed).unwrap_or(given);
    if draft.speed != given {
        let feet = draft.speed;
        draft.notes.push(format!("Its base speed is set to {feet} ft, so that it moves the listed {listed} ft."));
    }
}

/// A block whose parts do not make its total is taken at its total.
fn armor_class(draft: &mut Draft, plain: &Creature) {
    // Blocks differ on what no Dexterity is worth, which is no reason to change its hide.
    if !has_dexterity(plain) {
        return;
    }
    let shield = plain.d20().shield.as_ref().map_or(0, |shield| shield.bonus);
    let parts = Derived::unshielded(plain).armor_class() + shield;
    let protection = &mut draft.protection;
    let natural = (protection.natural + protection.armor_class - parts).clamp(0, 100);
    if natural != protection.natural {
        let listed = protection.armor_class;
        draft.notes.push(format!(
            "Its armor class of {listed} has parts that make {parts}; natural armor is set to {natural}."
        ));
        protection.natural = natural;
    }
}

fn has_dexterity(creature: &Creature) -> bool {
    creature.abilities[Ability::Dexterity as usize].is_some()
}

fn differences(draft: &mut Draft, creature: &Creature) {
    let (played, book) = (Derived::of(creature.clone()), Derived::by_the_book(creature));
    let mut compare = |what: &str, listed: i32, measure: &dyn Fn(&Derived) -> i32| {
        let figure = measure(&played);
        let unshielded = || measure(&Derived::unshielded(creature));
        let why = match what {
            _ if figure == listed => return,
            "Will" if creature.creature_type == CreatureType::Construct => "a construct has no Wisdom (`no-wisdom`)",
            "Defense plus armor" | "Initiative" if !has_dexterity(creature) => {
                "it has no Dexterity score, which is played as a modifier of 0"
            }
            "Defense plus armor" if creature.d20().shield.is_some() && unshielded() == figure => {
                "its hands are too full for its shield (`weapons`)"
            }
            _ if measure(&book) == listed => "its armor lowers its Dexterity (`max-dex`)",
            _ => "the block's figure does not follow from its abilities and feats",
        };
        draft.notes.push(format!("{what} is {figure}, not the listed {listed}: {why}."));
    };
    compare("Defense plus armor", draft.protection.armor_class, &Derived::armor_class);
    compare("Initiative", draft.figures.initiative, &|derived| derived.number("Initiative"));
    compare("Speed", draft.figures.speed.feet, &Derived::speed);
    for save in Save::ALL {
        if let Some(listed) = draft.figures.saves[save as usize] {
            compare(save.name(), listed, &|derived| derived.number(save.name()));
        }
    }
    for (place, arm) in draft.arms.iter().enumerate() {
        if let Some(&listed) = arm.listed.bonuses.first() {
            compare(&format!("{} attack", arm.name()), listed, &|derived| derived.blow(place, arm.lead).bonus);
        }
    }
    for (place, arm) in draft.arms.iter().enumerate() {
        let attacks = rules::full_attack(played.who(), WeaponId(place as u8)).len();
        if let Some(listed) = arm.routine.filter(|&listed| listed != attacks) {
            let name = &arm.listed.name;
            draft.notes.push(format!(
                "Attacks in a full attack with its {name}: {attacks}, not the listed {listed} (`full-attack`)."
            ));
        }
    }
}
