//! `defense`: how hard a creature is to hit, with `flat-footed`, `posture`, `mobility` and `tumble-defense`.

use crate::rules::d20::prelude::*;

/// What is coming at it. The default is a melee attack by nobody in particular.
#[derive(Clone, Copy, Default)]
pub struct Threat {
    pub attacker: Option<CreatureId>,
    pub ranged: bool,
    pub cover: bool,
    /// It need only be touched, so shields and natural armor are no help.
    pub touch: bool,
    /// It does not see the attacker.
    pub unseen: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TumbleDefense(pub CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(tumble);
}

/// The Max Dex Bonus that a posture allows, with the posture's name.
pub fn posture_limit(posture: Posture) -> Option<(&'static str, i32)> {
    match posture {
        Posture::Prone => Some(("prone", -2)),
        Posture::Seated => Some(("seated", 0)),
        Posture::Standing => None,
    }
}

/// Whether it is denied its Dexterity and dodge bonuses against this.
pub fn is_off_guard(who: Fighter, Threat { attacker, unseen, .. }: Threat) -> bool {
    let stance = who.get::<Stance>();
    stance.flat_footed && is_flat_footed(who, attacker)
        || stance.ran && !scores::can_use(who, &Feat::Run)
        || unseen && !has_uncanny_dodge(who)
        || clinch::is_exposed(who, attacker)
        || effects::has_any(who, &[Status::Stunned, Status::Cowering])
        || cliffs::is_exposed(who)
        || swimming::is_off_balance(who)
}

/// Its defense before anything about where it is.
fn add_own_defense(who: Fighter, stance: &Stance, threat: Threat, terms: &mut Terms) {
    let (sheet, pinner, other) = (who.creature().d20(), clinch::pinner(who), threat.attacker.map(|it| who.other(it)));
    let add = |terms: &mut Terms, name| Number { other, ..Number::of(who, &[name]) }.add_to(terms);
    terms.add("base", 10);
    terms.add("size", who.size().modifier());

    // The worst of what keeps it from getting out of the way.
    let limit = match pinner {
        _ if is_helpless(who) => Some(("helpless", -5)),
        Some(_) => Some(("pinned", -5)),
        None => posture_limit(who.posture()).into_iter().chain(gear::bonds_limit(who)).min_by_key(|it| it.1),
    };
    let off_guard = is_off_guard(who, threat);
    let dexterity = scores::modifier(who, Ability::Dexterity).min(if off_guard { 0 } else { i32::MAX });
    match limit {
        Some((posture, most)) if most <= dexterity => terms.add(posture, most),
        _ => terms.add("Dexterity", dexterity),
    }
    if !off_guard {
        let before = terms.total();
        terms.add("Dodge", dodge::bonus(who, threat.attacker));
        terms.add_if(stance.total_defense, "total defense", 4);
        terms.add_if(has_mobility(who), "Mobility", 4);
        terms.add_if(stance.defensive, "fighting defensively", 2);
        terms.add("Combat Expertise", stance.expertise.into());
        add(terms, Affects::Dodge);
        let lowest = limit.map(|(_, most)| most).into_iter().chain(scores::max_dex(who)).min();
        terms.add("dodge cap", lowest.map_or(0, |lowest| (5 + lowest - (terms.total() - before)).min(0)));
    }

    if !threat.touch && !effects::has(who, Status::Gaseous) {
        terms.add("natural armor", sheet.natural_armor);
        add(terms, Affects::NaturalArmor);
        add(terms, Affects::Shield);
        terms.add("Two-Weapon Defense", feats::two_weapon_defense(who));
        terms.add("shield", weapons::shield_in_use(who).map_or(0, |shield| shield.bonus));
    }
    terms.add_if(squeezing::is_squeezed(who), "squeezing", -4);
    add(terms, Affects::Defense);
    terms.add("aid", threat.attacker.map_or(0, |it| hampered::bonus(who, who.other(it), Maneuver::AidDefense)));
    terms.add_if(pinner.is_some() && pinner != threat.attacker, "held down", -4);
    terms.add("deflection", sheet.deflection);
    terms.add_if(stance.charged, "charged", -2);
    terms.add("load", gear::load_penalty(scores::load(who)));
}

/// What it rolled for `tumble-defense`, for as long as it can keep moving.
pub fn tumbled(who: Fighter, stance: &Stance) -> Option<i32> {
    stance.tumbled.filter(|_| can_act(who) && who.posture() == Posture::Standing)
}

pub fn defense(who: Fighter, threat: Threat) -> Terms {
    let (mut terms, stance) = (Terms::default(), who.get());
    match tumbled(who, stance) {
        Some(result) => terms.add("Tumble", result),
        None => add_own_defense(who, stance, threat, &mut terms),
    }
    terms.add_if(threat.ranged && who.posture() == Posture::Seated, "low target", 2);
    terms.add_if(threat.ranged && who.posture() == Posture::Prone, "low target", 4);
    match threat.attacker {
        Some(attacker) if underwater::is_sheltered(who, attacker) => terms.add("water", underwater::IMPROVED_COVER),
        _ => terms.add_if(threat.cover, "cover", 4),
    }
    terms.at_least("minimum", who.size().modifier());
    terms
}

/// `mobility`: whether it has the feat and is moving through a threatened square.
pub fn has_mobility(who: Fighter) -> bool {
    scores::can_use(who, &Feat::Mobility)
        && doing::underway(who).is_some_and(|action| action.is_movement() && !action.lost)
        && who.enemies().any(|enemy| targeting::threatens(enemy, who.footprint()))
}

pub fn has_uncanny_dodge(who: Fighter) -> bool {
    who.creature().d20().specials.uncanny_dodge || who.has_quality(Quality::UncannyDodge)
}

pub fn is_flat_footed(who: Fighter, attacker: Option<CreatureId>) -> bool {
    who.get::<Stance>().flat_footed
        && !has_uncanny_dodge(who)
        && who.hive().all(|it| it.get::<Stance>().flat_footed)
        && attacker.is_none_or(|attacker| !who.get::<ReflexSaves>().noticed.contains(&attacker))
}

fn tumble(In(TumbleDefense(who)): In<TumbleDefense>, mut fight: FightMut<Stance>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    // There is no DC. The log sets the result beside the defense that it replaces.
    let (bonus, dc) = (scores::skill(fighter, Skill::Tumble), defense(fighter, Threat::default()));
    let name = Skill::Tumble.name();
    let (_, die) = flow.roll(who, name, Dice::D20, |die| die)?;
    let result = die + bonus.total();
    let passed = result >= dc.total();
    let outcome = if passed { "that is its defense now" } else { "that is its defense now, for the worse" };
    flow.record("tumble-defense", Happening::Checks(Check { who, name, die, bonus, dc, passed, outcome }));
    fight.edit::<Stance>(who).tumbled = Some(result);
    Ok(())
}
