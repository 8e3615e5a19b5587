//! What a creature has in hand, and each weapon's numbers before anything about the target.

use crate::content::{Handling, Loading, Shield};
use crate::rules::d20::prelude::*;

/// What it takes to load it, if it has to be loaded.
pub fn loading(who: Fighter, weapon: &Weapon) -> Option<Cost> {
    let loading = weapon.handling.loading.or(gear::is_crossbow(weapon).then_some(Loading::Move));
    match (loading?, gear::is_crossbow(weapon) && who.creature().has(&Feat::RapidReload(weapon.kind.clone()))) {
        (Loading::Move, true) => None,
        (Loading::Move, false) | (Loading::FullRound, true) => Some(Cost::Move),
        (Loading::FullRound, false) => Some(Cost::FullRound),
    }
}

/// Call when the weapon has been used.
pub fn unload(mut fight: Lens<Wielding>, who: CreatureId, weapon: WeaponId) {
    if loading(fight.fighter(who), fight.fighter(who).weapon(weapon)).is_some() {
        fight.edit::<Wielding>(who).loaded = false;
    }
}

/// What it can attack with just now: the weapon in its hand, then its natural ones, then its bare hands if it
/// has nothing else or is trained to use them.
pub fn at_hand(who: Fighter) -> impl Iterator<Item = WeaponId> {
    let held = who.get::<Wielding>().weapon;
    let is_natural = |(_, weapon): &(WeaponId, &Weapon)| gear::is_natural(weapon);
    let natural = who.arms().filter(is_natural).map(|(id, _)| id).filter(move |&id| clinch::free_limbs(who, id) > 0);
    let is_trained = who.creature().has(&Feat::ImprovedUnarmedStrike);
    let fists = held.map_or_else(
        || is_trained || !who.weapons().any(|it| is_natural(&it)),
        |id| is_trained && !who.weapon(id).handling.unarmed,
    );
    held.into_iter().chain(off_hand(who)).chain(natural).chain(fists.then_some(WeaponId::UNARMED))
}

/// Those of them that are not missiles.
pub fn melee(who: Fighter) -> impl Iterator<Item = WeaponId> {
    at_hand(who).filter(move |&id| who.weapon(id).missile.is_none())
}

/// A second weapon comes out with any melee weapon that leaves a hand free for it.
pub fn off_hand(who: Fighter) -> Option<WeaponId> {
    let (second, _) = who.weapons().find(|(_, weapon)| weapon.off_hand && !weapon.spare)?;
    let main = who.weapon(who.get::<Wielding>().weapon.filter(|&main| main != second)?);
    let has_a_hand = leaves_a_hand(main) && !clinch::is_grappling(who);
    (has_a_hand && gear::where_dropped(who, second).is_none() && !effects::is_ruined(who, second)).then_some(second)
}

fn leaves_a_hand(weapon: &Weapon) -> bool {
    weapon.grip != Grip::TwoHanded && weapon.missile.is_none()
}

pub fn shield_in_use(who: Fighter<'_>) -> Option<&Shield> {
    let shield = who.creature().d20().shield.as_ref()?;
    let hinders = |weapon: &Weapon| weapon.grip == Grip::TwoHanded && !(shield.buckler && weapon.missile.is_some());
    let both_hands = who.get::<Wielding>().weapon.is_some_and(|id| hinders(who.weapon(id)));
    (!both_hands && off_hand(who).is_none()).then_some(shield)
}

pub fn reach(who: Fighter, weapon: WeaponId) -> Option<Reach> {
    let (weapon, natural) = (who.weapon(weapon), who.natural_reach());
    weapon.missile.is_none().then(|| match (weapon.reach, weapon.handling) {
        (Some(own), _) => Reach::natural(own + natural - who.creature().reach),
        (_, Handling { lash: true, .. }) => Reach::natural(natural * 3),
        _ if !weapon.reach_weapon => Reach::natural(natural),
        (_, Handling { close: true, .. }) => Reach::natural(Reach::doubled(natural).far),
        _ => Reach::doubled(natural),
    })
}

impl Swing {
    /// A secondary weapon stays secondary unless it is the best natural weapon that the creature has.
    pub fn single(who: Fighter, weapon: WeaponId) -> Self {
        let secondary = who.weapon(weapon).grip == Grip::Natural { secondary: true }
            && who.weapons().any(|(_, other)| other.grip == Grip::Natural { secondary: false });
        Swing { weapon, later: 0, secondary, flurry: None }
    }
}

/// How many attacks its base attack bonus gives.
fn attacks(who: Fighter) -> u8 {
    ((who.creature().d20().base_attack + 4) / 5).clamp(1, 4) as u8
}

/// Those attacks alone, with no second weapon of any kind: all that a creature has in a grapple.
pub fn by_base_attack(who: Fighter, weapon: WeaponId) -> Swings {
    (0..attacks(who)).map(|later| Swing { later, ..Swing::single(who, weapon) }).collect()
}

/// The attacks of a full attack that starts with `first`, in order.
pub fn routine(who: Fighter, first: WeaponId) -> Swings {
    let main = who.weapon(first);
    let mut swings = Swings::new();
    if clinch::is_grappling(who) {
        return by_base_attack(who, first);
    }
    if !gear::is_natural(main) {
        // A crossbow or a sling must be loaded again, and the next thing to throw must be drawn.
        let slow_throw = matches!(main.missile, Some((Missile::Thrown, _))) && !scores::can_use(who, &Feat::QuickDraw);
        let attacks = if loading(who, main).is_some() || slow_throw { 1 } else { attacks(who) };
        let eager = !who.get::<Style>().steady;
        // The sheet asks about weapons that are not in hand, too.
        let second = off_hand(who).filter(|&second| eager && second != first && leaves_a_hand(main));
        let rapid = eager
            && main.missile.is_some()
            && loading(who, main).is_none()
            && !slow_throw
            && scores::can_use(who, &Feat::RapidShot);
        let flurry = second.map(|_| Flurry::MainHand).or(rapid.then_some(Flurry::RapidShot));
        let laters = rapid.then_some(0).into_iter().chain(0..attacks);
        swings.extend(laters.map(|later| Swing { weapon: first, later, secondary: false, flurry }));
        if let Some(weapon) = second {
            let laters = 0..=[Feat::ImprovedTwoWeaponFighting, Feat::GreaterTwoWeaponFighting]
                .iter()
                .filter(|it| scores::can_use(who, it))
                .count() as u8;
            swings.extend(laters.map(|later| Swing { weapon, later, secondary: false, flurry: Some(Flurry::OffHand) }));
            swings.sort_by_key(|swing| swing.later);
        }
    }
    // Primary natural weapons are the hands that a made weapon occupies.
    let joins = |weapon: &Weapon| {
        weapon.missile.is_some() == main.missile.is_some()
            && (weapon.grip == Grip::Natural { secondary: true } || gear::is_natural(main) && gear::is_natural(weapon))
    };
    let mut natural: SmallVec<[_; 4]> = who.arms().filter(|(_, weapon)| joins(weapon)).collect();
    natural.sort_by_key(|(id, _)| *id != first);
    for (id, _) in natural {
        let swing = Swing::single(who, id);
        let secondary = swing.secondary || !gear::is_natural(main);
        let count = who.heads().filter(|_| id == WeaponId::MAIN).unwrap_or(clinch::free_limbs(who, id));
        swings.extend((0..count.min(who.shots_left(id).unwrap_or(count))).map(|_| Swing { secondary, ..swing }));
    }
    if let Some(&best) = swings.first().filter(|_| loading(who, main).is_none()) {
        swings.insert_many(0, (0..extra_attacks(who, first)).map(|_| best));
    }
    swings
}

/// What haste, or a weapon of speed, adds to a full attack. They do not add up.
pub fn extra_attacks(who: Fighter, weapon: WeaponId) -> i32 {
    let given = Number { weapon: Some(weapon), ..Number::of(who, &[Affects::ExtraAttacks]) }.stack();
    given.iter().map(|it| it.value).fold(effects::has(who, Status::Hasted).into(), i32::max).min(8)
}

/// Adds its effects, and those that are only for this weapon.
fn with_effects(who: Fighter, weapon: WeaponId, terms: Terms, affects: Affects) -> Terms {
    let rust = effects::corrosion(who, Some(weapon)) % effects::RUINED;
    scores::with_all(Number { weapon: Some(weapon), ..Number::of(who, &[affects]) }, terms.and("corrosion", -rust))
}

/// The attacks with spare weapons that it would make on one that it held, which a pounce has too.
pub fn rakes(who: Fighter) -> Swings {
    let mut swings = Swings::new();
    let spells = who.bearing(Occasion::Grapples).into_iter().map(|borne| &who.borne(borne).spell);
    for effect in spells.filter(|spell| who.meets(&spell.during, None)).flat_map(|spell| &spell.effects) {
        if let EffectKind::Attack(kind, count) = &effect.kind
            && let Some((id, _)) = who.weapons().find(|(_, weapon)| weapon.spare && weapon.kind == *kind)
        {
            swings.extend((0..*count).map(|_| Swing::single(who, id)));
        }
    }
    swings
}

/// Whether a feat for that kind of weapon serves this one.
fn is_for(kind: &str, weapon: &Weapon) -> bool {
    kind == weapon.kind || weapon.kind.strip_prefix("thrown-") == Some(kind)
}

/// `gives` says which kind a feat is for and what it adds. Taking one twice adds nothing.
fn add_feats_for(who: Fighter, weapon: &Weapon, terms: &mut Terms, gives: impl Fn(&Feat) -> Option<(&String, i32)>) {
    let mut counted = SmallVec::<[_; 2]>::new();
    for feat in &who.creature().d20().feats {
        if let Some((_, bonus)) = gives(feat).filter(|it| is_for(it.0, weapon) && !counted.contains(&feat.name())) {
            terms.add(feat.name(), bonus);
            counted.push(feat.name());
        }
    }
}

pub fn attack_bonus(who: Fighter, swing: Swing) -> Terms {
    let weapon = who.weapon(swing.weapon);
    let finesse = (gear::is_light(weapon) || gear::is_natural(weapon) || weapon.finesse)
        && scores::can_use(who, &Feat::WeaponFinesse)
        && scores::modifier(who, Ability::Dexterity) > scores::modifier(who, Ability::Strength);
    let nimble = weapon.missile.is_some() || finesse || who.creature().abilities[Ability::Strength as usize].is_none();
    let key = if nimble { Ability::Dexterity } else { Ability::Strength };

    let mut terms =
        Terms::of("base attack", who.creature().d20().base_attack).and(key.name(), scores::modifier(who, key));
    terms.add("size", who.size().modifier());
    add_feats_for(who, weapon, &mut terms, |feat| match feat {
        Feat::WeaponFocus(kind) | Feat::GreaterWeaponFocus(kind) => Some((kind, 1)),
        _ => None,
    });
    terms.add("enhancement", weapon.enhancement);
    terms.add("weapon", weapon.attack_bonus);
    terms.add("later attack", -5 * i32::from(swing.later));
    terms.add_if(swing.secondary, "secondary attack", if scores::can_use(who, &Feat::Multiattack) { -2 } else { -5 });
    if let Some(flurry) = swing.flurry {
        let trained = i32::from(
            scores::can_use(who, &Feat::TwoWeaponFighting) || scores::can_use(who, &Feat::MultiweaponFighting),
        );
        let light = 2 * i32::from(off_hand(who).is_some_and(|second| gear::is_light(who.weapon(second))));
        match flurry {
            Flurry::MainHand => terms.add("two weapons", -6 + light + 2 * trained),
            Flurry::OffHand => terms.add("off hand", -10 + light + 6 * trained),
            Flurry::RapidShot => terms.add("Rapid Shot", -2),
        }
    }
    let style = who.get::<Style>();
    terms.add("Power Attack", -style.power(weapon).0);
    terms.add_if(style.pulls_blows(weapon) && !weapon.handling.unarmed, "nonlethal", -4);
    terms.add("shield", shield_in_use(who).map_or(0, |shield| shield.attack_penalty));
    let stance = who.get::<Stance>();
    terms.add_if(stance.defensive, "fighting defensively", -4);
    terms.add("Combat Expertise", -i32::from(stance.expertise));
    with_effects(who, swing.weapon, terms, Affects::Attack)
}

pub fn damage_bonus(who: Fighter, swing: Swing) -> Terms {
    let weapon = who.weapon(swing.weapon);
    let melee_weapons = || who.weapons().filter(|(_, weapon)| weapon.missile.is_none());
    let halves = match (weapon.missile, weapon.grip) {
        (Some((Missile::Bow | Missile::Crossbow, _)), _) => 0,
        (Some(_), _) => 2,
        _ if swing.secondary || swing.flurry == Some(Flurry::OffHand) => 1,
        (_, Grip::TwoHanded) => 3,
        (_, Grip::Natural { .. }) if weapon.count == 1 && melee_weapons().count() == 1 => 3,
        _ => 2,
    };
    // Only a bonus is multiplied. A penalty counts in full, except with a crossbow.
    let strength = match scores::modifier(who, Ability::Strength) {
        penalty @ ..0 if !gear::is_crossbow(weapon) => penalty,
        bonus => bonus.max(0) * halves / 2,
    };

    let mut terms = Terms::of("Strength", strength).and("enhancement", weapon.enhancement);
    terms.add("weapon", weapon.damage_bonus);
    add_feats_for(who, weapon, &mut terms, |feat| match feat {
        Feat::WeaponSpecialization(kind) | Feat::GreaterWeaponSpecialization(kind) => Some((kind, 2)),
        _ => None,
    });
    terms.add("Power Attack", who.get::<Style>().power(weapon).1);
    with_effects(who, swing.weapon, terms, Affects::Damage)
}

/// The lowest face that threatens a critical hit.
pub fn threat(who: Fighter, weapon: &Weapon) -> i32 {
    let keen =
        who.creature().d20().feats.iter().any(|it| matches!(it, Feat::ImprovedCritical(kind) if is_for(kind, weapon)));
    if keen { 2 * weapon.d20().threat - 21 } else { weapon.d20().threat }
}

/// Whether it need only touch, as all the body's attacks of an incorporeal creature do.
pub fn is_touch(who: Fighter, weapon: &Weapon) -> bool {
    weapon.touch || gear::is_natural(weapon) && bodies::is_incorporeal(who)
}

/// Whether it deals no damage of its own, whatever the bonuses.
pub fn is_harmless(weapon: &Weapon) -> bool {
    weapon.damage.most() == 0
}

/// Whether the weapon is a bare hand that its owner is not trained to fight with.
pub fn is_untrained_fist(who: Fighter, weapon: WeaponId) -> bool {
    who.weapon(weapon).handling.unarmed && !scores::can_use(who, &Feat::ImprovedUnarmedStrike)
}
