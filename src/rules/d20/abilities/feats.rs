//! The feats that are a few lines each: `focus`, `combat-expertise`, `manyshot`, `shot-on-the-run` and others.

use crate::content::fold;
use crate::rules::d20::prelude::*;

/// One more arrow of a Manyshot.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Arrow(pub Hit);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(arrow);
}

/// Adds the feats that are no more than a bonus to this number.
pub fn add_bonuses(who: Fighter, terms: &mut Terms, to: Affects) {
    for feat in &who.creature().d20().feats {
        if let Feat::Written(feat) = feat {
            feat.bonuses.iter().filter(|it| it.0 == to).for_each(|it| terms.add(feat.name, it.1));
        }
    }
}

/// What its feats add to a DC that is worked out. A listed one has them in it already.
pub fn focus(caster: Caster) -> Terms {
    let (spell, mut terms) = (caster.spell, Terms::default());
    let is_a_spell = matches!(caster.power.origin, Origin::Spell | Origin::SpellLike) || caster.power.is_staff;
    let magic = &caster.fighter.creature().magic;
    let outermost = std::iter::successors(Some(caster.power), |power| magic.get(power.within?)).last();
    let school = outermost.and_then(|it| it.spell.d20().school).filter(|_| is_a_spell).map(|it| it.name());
    for feat in &caster.fighter.creature().d20().feats {
        match feat {
            Feat::SpellFocus(its) | Feat::GreaterSpellFocus(its) => terms.add_if(school == Some(its), feat.name(), 1),
            Feat::AbilityFocus(its) => terms.add_if(!is_a_spell && fold(its) == fold(spell.name), feat.name(), 2),
            _ => {}
        }
    }
    terms
}

/// A Constitution check to hold its breath or to march on.
pub fn endure(who: Fighter, dc: Terms) -> Test {
    let mut test = Test::ability(who, Ability::Constitution, dc);
    test.bonus.add_if(who.creature().has(&Feat::Endurance), "Endurance", 4);
    test
}

/// The lowest face that threatens. A keen edge and Improved Critical do not add up.
pub fn threat(who: Fighter, id: WeaponId) -> i32 {
    let (weapon, trained) = (who.weapon(id), weapons::threat(who, who.weapon(id)));
    let widest =
        Number { weapon: Some(id), ..Number::of(who, &[Affects::ThreatRange]) }.stack().iter().map(|it| it.value).max();
    let has_an_edge =
        |_: &i32| !gear::is_natural(weapon) && weapon.kinds.names().any(|it| ["piercing", "slashing"].contains(&it));
    let keen = |percent: i32| 21 - (21 - weapon.d20().threat) * (100 + percent) / 100;
    widest.filter(has_an_edge).map_or(trained, |percent| keen(percent).clamp(2, 20).min(trained))
}

/// A shield bonus.
pub fn two_weapon_defense(who: Fighter) -> i32 {
    if !scores::can_use(who, &Feat::TwoWeaponDefense) || weapons::off_hand(who).is_none() {
        return 0;
    }
    let stance = who.get::<Stance>();
    1 + i32::from(stance.defensive || stance.total_defense)
}

pub fn most_expertise(who: Fighter) -> u8 {
    if who.creature().has(&Feat::CombatExpertise) { who.creature().d20().base_attack.min(5) as u8 } else { 0 }
}

/// Besides the first.
pub fn most_arrows(who: Fighter) -> u8 {
    if scores::can_use(who, &Feat::Manyshot) {
        ((who.creature().d20().base_attack - 1) / 5).clamp(1, 3) as u8
    } else {
        0
    }
}

/// To the attack roll, with so many arrows besides the first.
pub fn manyshot_penalty(arrows: u8) -> i32 {
    if arrows == 0 { 0 } else { -2 - 2 * i32::from(arrows) }
}

fn suits_manyshot(who: Fighter, weapon: WeaponId, target: Fighter) -> bool {
    let weapon = who.weapon(weapon);
    weapon.missile.is_some_and(|it| it.0 != Missile::Thrown)
        && !gear::is_natural(weapon)
        && weapons::loading(who, weapon).is_none()
        && who.place().distance(target.place()) <= Feet(30)
}

/// How many more arrows go with a single attack.
pub fn arrows(who: Fighter, weapon: WeaponId, target: CreatureId) -> u8 {
    match who.get::<Style>().arrows {
        chosen @ 1.. if suits_manyshot(who, weapon, who.other(target)) => chosen.min(most_arrows(who)),
        _ => 0,
    }
}

fn arrow(In(Arrow(hit)): In<Arrow>, fight: Fight, mut flow: Flow) {
    let target = fight.fighter(hit.attack.target);
    if target.life() != Life::Dead && !target.is_gone() {
        flow.open("manyshot", Happening::Note { who: hit.attack.who, text: "hits with another arrow" });
        flow.then(hit);
    }
}

/// Call as an action is paid for in the middle of a move. The rest of the move is kept only if a feat allows that action.
pub fn break_move(mut fight: Lens<Actions>, who: CreatureId, verb: Verb) {
    let fighter = fight.fighter(who);
    let shoots = matches!(verb, Verb::Attack(weapon) if fighter.weapon(weapon).missile.is_some())
        && scores::can_use(fighter, &Feat::ShotOnTheRun);
    if fighter.is_flying() && (shoots || fighter.creature().has(&Feat::FlybyAttack)) {
        return;
    }
    let actions = fight.edit::<Actions>(who);
    // Unlike a Spring Attack, it spares nobody.
    actions.sprung = actions.flyby.take().filter(|_| shoots).map(|spent| Sprung { target: who, spent });
}

/// A better choice of Combat Expertise or Manyshot than the one that stands, if there is one.
pub fn advice(who: Fighter, weapon: WeaponId, target: Fighter) -> Option<Verb> {
    let shoots = who.weapon(weapon).missile.is_some();
    let most = if shoots { most_arrows(who) } else { most_expertise(who) };
    if most == 0 || shoots && !suits_manyshot(who, weapon, target) {
        return None;
    }
    let (style, angle) = (who.get::<Style>(), position::angle(who, who.footprint(), weapon, target).ok()?);
    let bonus = weapons::attack_bonus(who, Swing::single(who, weapon)).total() + style.power(who.weapon(weapon)).0;
    let needs = angle.defense.total() - angle.bonus.total() - bonus;
    let verb = if shoots {
        let hits = |&arrows: &u8| (1 + i32::from(arrows)) * (chance_of(needs - manyshot_penalty(arrows)) - 5);
        Verb::Own(MANYSHOT, (0..=most).rev().max_by_key(hits)? + 1)
    } else {
        // Once it is badly hurt it will settle for an even chance. Until then it gives up only what it has no use for.
        let is_bloodied = pools::of(who).iter().flatten().any(|pool| 2 * pool.now <= pool.max);
        let spare = match is_bloodied {
            true => 11 - needs,
            false if who.creature().has(&Feat::PowerAttack) => 0,
            false => 2 - needs,
        };
        Verb::Own(EXPERTISE, spare.clamp(0, most.into()) as u8)
    };
    who.available(verb).ok().map(|()| verb)
}
