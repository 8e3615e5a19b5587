//! How a creature has chosen to fight: `power-attack`, `nonlethal` blows, `two-weapons`, and `rage`.

use crate::rules::d20::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Styles;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(perform).add_plugins(&[feats::plugin]);
}

fn has_extra_attack(who: Fighter) -> bool {
    who.creature().has(&Feat::RapidShot) || who.weapons().any(|(_, weapon)| weapon.off_hand)
}

impl Family<Cost> for Styles {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        let (creature, style) = (who.creature(), who.get::<Style>());
        verbs.extend((creature.d20().specials.rages > 0).then_some(Verb::Own(RAGE, 0)));
        if creature.has(&Feat::PowerAttack) {
            // Any number up to the base attack bonus is legal. These keep a giant's menu short.
            let most = creature.d20().base_attack as u8;
            let offered = |&points: &u8| points <= 4 || points == most || points.is_multiple_of(most.div_ceil(4));
            verbs.extend((0..=most).filter(offered).map(|points| Verb::Own(POWER_ATTACK, points)));
        }
        if let most @ 1.. = feats::most_expertise(who) {
            verbs.extend((0..=most).map(|points| Verb::Own(EXPERTISE, points)));
        }
        if let most @ 1.. = feats::most_arrows(who) {
            verbs.extend((1..=most + 1).map(|arrows| Verb::Own(MANYSHOT, arrows)));
        }
        verbs.extend(has_extra_attack(who).then_some(Verb::Own(if style.steady { TAKE_EXTRA } else { SKIP_EXTRA }, 0)));
        if weapons::melee(who).next().is_some() {
            verbs.push(Verb::Choose { nonlethal: !style.nonlethal });
        }
    }

    fn profile(&self, _: Fighter, verb: Verb) -> Profile {
        let rule = if let Verb::Own(own, _) = verb { own.rule } else { "nonlethal" };
        Profile::new(Cost::Free, AimKind::Nothing, rule)
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        const ALREADY: &str = "It is already fighting that way.";
        let (creature, style) = (who.creature(), who.get::<Style>());
        match verb {
            Verb::Own(POWER_ATTACK, points) => {
                require(creature.has(&Feat::PowerAttack), "That needs the Power Attack feat.")?;
                require(i32::from(points) <= creature.d20().base_attack, "That is more than its base attack bonus.")?;
                require(points != style.power_attack, ALREADY)?;
                require(!style.attacked, "Power Attack is chosen before the turn's first attack.")
            }
            Verb::Own(EXPERTISE, points) => {
                require(
                    points <= feats::most_expertise(who),
                    "That needs Combat Expertise, and the base attack bonus.",
                )?;
                require(points != style.expertise, ALREADY)?;
                require(!style.attacked, "Combat Expertise is chosen before the turn's first attack.")
            }
            Verb::Own(MANYSHOT, arrows) => {
                require((1..=feats::most_arrows(who) + 1).contains(&arrows), "It cannot shoot so many at once.")?;
                require(arrows - 1 != style.arrows, ALREADY)
            }
            Verb::Choose { nonlethal: on } => require(on != style.nonlethal, ALREADY),
            Verb::Own(own @ (SKIP_EXTRA | TAKE_EXTRA), _) => {
                require(has_extra_attack(who), "It has no extra attack to leave out.")?;
                require((own == SKIP_EXTRA) != style.steady, ALREADY)
            }
            _ => {
                require(!effects::has(who, Status::Raging), "It is already raging.")?;
                require(creature.d20().specials.rages > 0, "It cannot rage.")?;
                require(style.rages_used == 0, "It can rage only once in a fight.")?;
                require(!effects::is_fatigued(who), "It is too tired to rage.")
            }
        }
    }
}

fn perform(In(Does(_, who, action)): In<Does<Styles>>, mut fight: FightMut<(Affliction, Style)>, mut flow: Flow) {
    let style = fight.edit::<Style>(who);
    style.changes.0 = style.changes.0.saturating_add(1);
    match action.verb {
        Verb::Own(POWER_ATTACK, points) => style.power_attack = points,
        Verb::Own(EXPERTISE, points) => style.expertise = points,
        Verb::Own(MANYSHOT, arrows) => style.arrows = arrows - 1,
        Verb::Choose { nonlethal: on } => style.nonlethal = on,
        Verb::Own(own @ (SKIP_EXTRA | TAKE_EXTRA), _) => style.steady = own == SKIP_EXTRA,
        _ => {
            style.rages_used += 1;
            let until = Moment::after(fight.clock(), rage_rounds(fight.fighter(who)));
            conditions::add(fight.lens(), &mut flow, who, Effect::status(Status::Raging, who, until, "rage"));
        }
    }
}

/// Of a rage that begins now: three, plus the Constitution modifier, which the rage itself raises by 2.
pub fn rage_rounds(who: Fighter) -> u32 {
    (3 + scores::modifier(who, Ability::Constitution) + 2).max(1) as u32
}
