//! Ability scores as they stand (`max-dex`, fatigue), and what follows from them: whether a creature can act at all,
//! and its feats, saves, skills and speed.

use super::prelude::*;

pub fn load(who: Fighter) -> Load {
    match who.creature().d20().load {
        Load::Over if who.get::<Hindrance>().unburdened => Load::Light,
        load => load,
    }
}

/// The lowest Max Dex Bonus of what it wears and carries.
pub fn max_dex(who: Fighter) -> Option<i32> {
    let burden = match load(who) {
        Load::Light => None,
        Load::Medium => Some(3),
        Load::Heavy | Load::Over => Some(1),
    };
    let sheet = who.creature().d20();
    let shield = sheet.shield.as_ref().and_then(|shield| shield.max_dex);
    sheet.armor.iter().map(|armor| armor.max_dex).chain(shield).chain(burden).min()
}

/// Whatever it wears and carries.
pub fn full_score(who: Fighter, ability: Ability) -> Option<i32> {
    let listed = who.creature().abilities[ability as usize];
    let score = match ability {
        Ability::Wisdom if who.creature().creature_type == CreatureType::Construct => return None,
        Ability::Intelligence if who.creature().creature_type == CreatureType::Construct => listed.unwrap_or(1),
        _ => listed?,
    };
    let (effects, tires) = (who.get::<Effects>(), matches!(ability, Ability::Strength | Ability::Dexterity));
    let is_fatigued = || effects.has(Status::Fatigued) || pools::is_spent(who);
    let fatigue = if tires && effects.has(Status::Exhausted) { 6 } else { 2 * i32::from(tires && is_fatigued()) };
    let loss = |effect: &Effect| match effect.change {
        Change::AbilityDamage(which, lost) | Change::AbilityDrain(which, lost) if which == ability => lost,
        _ => 0,
    };
    let (lost, bonus) =
        (effects.0.iter().map(loss).sum::<i32>(), modifiers::total_with(who, &effects.0, Affects::Ability(ability)));
    // A penalty alone never takes a score to 0.
    Some(((score + bonus).max(score.min(1)) - lost - fatigue).max(0))
}

pub fn score(who: Fighter, ability: Ability) -> Option<i32> {
    let cap = if ability == Ability::Dexterity { max_dex(who) } else { None };
    full_score(who, ability).map(|score| cap.map_or(score, |max| score.min(11 + 2 * max).max(0)))
}

/// Why the score counts as 0, if it does.
fn useless(who: Fighter, ability: Ability) -> Option<&'static str> {
    match ability {
        Ability::Dexterity if is_helpless(who) => Some("Dexterity, helpless"),
        Ability::Strength if effects::has(who, Status::Paralyzed) => Some("Strength, paralyzed"),
        _ => None,
    }
}

pub fn modifier(who: Fighter, ability: Ability) -> i32 {
    score(who, ability).map_or(0, |score| if useless(who, ability).is_some() { -5 } else { score / 2 - 5 })
}

fn term(who: Fighter, ability: Ability) -> Terms {
    Terms::of(useless(who, ability).unwrap_or(ability.name()), modifier(who, ability))
}

pub fn with_effects(who: Fighter, terms: Terms, affects: Affects) -> Terms {
    with_all(Number::of(who, &[affects]), terms)
}

pub fn with_all(number: Number, mut terms: Terms) -> Terms {
    terms.add_if(number.names == [Affects::Attack] && squeezing::is_squeezed(number.who), "squeezing", -4);
    number.add_to(&mut terms);
    terms
}

/// By its stat block, its type, its form or an ability.
pub fn is_immune(who: Fighter, to: Immunity) -> bool {
    who.creature().is_immune(to)
        || who.is_made_immune(to, None)
        || matches!(to, Immunity::Poison | Immunity::CriticalHits) && effects::has(who, Status::Gaseous)
}

pub fn ability(who: Fighter, ability: Ability) -> Terms {
    with_effects(who, term(who, ability), Affects::Checks)
}

/// Whether it has the feat and the Dexterity to use it.
pub fn can_use(who: Fighter, feat: &Feat) -> bool {
    who.creature().has(feat) && is_nimble_enough(who, feat)
}

fn is_nimble_enough(who: Fighter, feat: &Feat) -> bool {
    let needs = match feat {
        Feat::Dodge | Feat::Mobility | Feat::SpringAttack | Feat::RapidShot | Feat::ImprovedGrapple => 13,
        Feat::ShotOnTheRun | Feat::MultiweaponFighting => 13,
        Feat::TwoWeaponFighting | Feat::TwoWeaponDefense => 15,
        Feat::ImprovedTwoWeaponFighting | Feat::Manyshot => 17,
        Feat::GreaterTwoWeaponFighting | Feat::ImprovedPreciseShot => 19,
        _ => return true,
    };
    // A monster's bonus feat needs no score, so only a score that has been lowered turns a feat off.
    let listed = who.creature().abilities[Ability::Dexterity as usize];
    score(who, Ability::Dexterity) >= listed.min(Some(needs))
}

pub fn save(who: Fighter, save: Save) -> Terms {
    save_against(who, save, &[], None)
}

/// Against something of `other`'s that has these descriptors.
pub fn save_against<'w>(who: Fighter<'w>, save: Save, what: &[Immunity], other: Option<Fighter<'w>>) -> Terms {
    let key = [Ability::Constitution, Ability::Dexterity, Ability::Wisdom][save as usize];
    let mut terms = Terms::of("base", who.creature().d20().saves[save as usize]).with(&term(who, key));
    feats::add_bonuses(who, &mut terms, Affects::Save(save));
    let against = what.iter().map(|&it| Affects::SavesAgainst(it));
    let names: SmallVec<[_; 6]> = [Affects::Save(save), Affects::Saves].into_iter().chain(against).collect();
    with_all(Number { other, ..Number::of(who, &names) }, terms)
}

pub fn skill(who: Fighter, skill: Skill) -> Terms {
    let creature = who.creature();
    let key = match skill {
        Skill::Balance | Skill::EscapeArtist | Skill::Hide | Skill::MoveSilently | Skill::Tumble => Ability::Dexterity,
        Skill::Climb | Skill::Jump | Skill::Swim => Ability::Strength,
        // The undead concentrate by force of personality.
        Skill::Concentration if score(who, Ability::Constitution).is_none() => Ability::Charisma,
        Skill::Concentration => Ability::Constitution,
        Skill::Heal | Skill::Listen | Skill::Spot => Ability::Wisdom,
    };
    let ranks = creature.d20().skills.iter().find(|(known, _)| *known == skill).map_or(0, |(_, ranks)| *ranks);
    let armor = creature.d20().armor.as_ref().map_or(0, |armor| armor.check_penalty);
    let shield = creature.d20().shield.as_ref().map_or(0, |shield| shield.check_penalty);
    let burden = [0, -3, -6, -6][load(who) as usize];
    let mut terms = Terms::of("ranks", ranks).with(&term(who, key));
    let penalty = (armor + shield).min(burden) * if skill == Skill::Swim { 2 } else { 1 };
    terms.add_if(matches!(key, Ability::Strength | Ability::Dexterity), "armor", penalty);
    terms.add_if(skill == Skill::Hide, "size", -4 * who.size().steps());
    feats::add_bonuses(who, &mut terms, Affects::Skill(skill));
    with_all(Number::of(who, &[Affects::Checks, Affects::Skill(skill)]), terms)
}

/// Bare hands have the full score.
pub fn open_lock(who: Fighter, is_bare: bool) -> Terms {
    let dexterity = if is_bare { full_score(who, Ability::Dexterity) } else { score(who, Ability::Dexterity) };
    let ranks = Terms::of("ranks", who.creature().d20().open_lock.unwrap_or(0));
    let terms = ranks.and(Ability::Dexterity.name(), dexterity.map_or(0, |score| score / 2 - 5));
    with_effects(who, terms, Affects::Checks)
}

pub fn initiative(who: Fighter) -> Terms {
    let mut terms = ability(who, Ability::Dexterity);
    feats::add_bonuses(who, &mut terms, Affects::Initiative);
    with_effects(who, terms, Affects::Initiative)
}

/// What slows it: its armor or its load, whichever is worse.
pub fn armor_weight(who: Fighter) -> ArmorWeight {
    let burden = [ArmorWeight::Light, ArmorWeight::Medium, ArmorWeight::Heavy, ArmorWeight::Heavy][load(who) as usize];
    who.creature().d20().armor.as_ref().map_or(burden, |armor| armor.weight.max(burden))
}

/// On land.
pub fn speed(who: Fighter) -> Feet {
    slowed(who, who.creature().speed)
}

/// What its armor, its load and its state make of one of its listed speeds.
pub fn slowed(who: Fighter, listed: Feet) -> Feet {
    let effects = who.get::<Effects>();
    let listed = if effects.has(Status::Gaseous) { listed.min(DRIFT) } else { listed };
    let haste = if effects.has(Status::Hasted) { listed.min(Feet(30)) } else { Feet(0) };
    let more = Feet(if listed > Feet(0) { modifiers::total_with(who, &effects.0, Affects::Speed) } else { 0 });
    let mut squares = (listed + more + haste).squares().max(0);
    if armor_weight(who) > ArmorWeight::Light {
        // The SRD's table of reduced speeds is two thirds, rounded up to a square.
        squares -= squares / 3;
    }
    if load(who) == Load::Over || crawls(who) {
        squares = squares.min(1);
    }
    let bonds = gear::bonds(who);
    if bonds == Bonds::Heavy || effects.has(Status::Restrained) {
        squares = 0;
    }
    let is_hampered = [Status::Entangled, Status::Exhausted, Status::Slowed].iter().any(|&it| effects.has(it));
    if pools::is_disabled(who) || is_hampered || bonds == Bonds::Bound {
        squares = (squares / 2).max(squares.min(1));
    }
    Feet::from_squares(senses::groping(who, squares))
}

pub fn crawls(who: Fighter) -> bool {
    who.has_quality(Quality::Crawls) && !who.has_quality(Quality::FreedomOfMovement)
}

/// Whether it can take actions and reactions at all.
pub fn can_act(who: Fighter) -> bool {
    use Status::*;
    let dazes = |effect: &Effect| matches!(effect.change, Change::Status(Dazed | Stunned | Cowering | Fascinated));
    who.is_active() && !effects::all(who).iter().any(|effect| dazes(effect) || lays_low(who, effect))
}

pub fn is_helpless(who: Fighter) -> bool {
    who.life() != Life::Active || effects::all(who).iter().any(|effect| lays_low(who, effect))
}

fn lays_low(who: Fighter, effect: &Effect) -> bool {
    match effect.change {
        Change::AbilityDamage(ability, _) | Change::AbilityDrain(ability, _) => score(who, ability) == Some(0),
        change => matches!(change, Change::Status(Status::Asleep | Status::Paralyzed)),
    }
}
