//! A creature's whole sheet under the rules, each figure with its derivation.

use crate::rules::common::description;
use crate::rules::common::faculties::{self, Wording};
use crate::rules::d20::prelude::*;

const WORDING: Wording = Wording {
    has_maneuverability: true,
    darkvision: "darkvision",
    flight: "flight",
    swimming: "swimming",
    climbing: "climb-burrow",
    senses: "perceiving",
};

impl Sheets for D20 {
    fn pools(&self, who: Fighter) -> Pools<Option<Pool>> {
        pools::of(who)
    }

    fn outfit<'w>(&self, who: Fighter<'w>) -> Outfit<'w> {
        let [weapon, second] = [who.get::<Wielding>().weapon, weapons::off_hand(who)].map(|id| Some(who.weapon(id?)));
        Outfit { body: who.creature(), weapon, second, has_shield: weapons::shield_in_use(who).is_some() }
    }

    fn conditions(&self, who: Fighter) -> Vec<Condition> {
        card::conditions(who)
    }

    fn relabel(&self, who: Fighter, verb: Verb, label: &mut Label) {
        lurking::relabel::<Cost>(who, verb, label);
        escape::relabel(who, verb, label);
        if matches!(verb, Verb::Own(RAGE, _)) && !effects::has(who, Status::Raging) {
            label.help += &format!(" It lasts {} rounds, once in a fight.", style::rage_rounds(who));
        }
    }

    fn describe(&self, who: Fighter, spell: SpellId) -> Description {
        spells::describe(who, spell)
    }

    fn card(&self, who: Fighter) -> Card {
        card::card(who)
    }

    fn sheet(&self, who: Fighter) -> Vec<Section> {
        let creature = who.creature();
        let saves = [Save::Fortitude, Save::Reflex, Save::Will];
        let mut checks: Vec<_> = saves.map(|save| Stat::bonus(save.name(), &scores::save(who, save), "actions")).into();
        checks.push(Stat::bonus("Initiative", &scores::initiative(who), "initiative"));
        checks.extend(Skill::ALL.into_iter().filter_map(|it| skill(who, it)));
        // One that is all abilities is shown as those are.
        let feats = creature.d20().feats.iter().filter_map(|feat| match feat {
            Feat::Written(it) => {
                let bonuses: Vec<_> = it.bonuses.iter().map(|(to, value)| format!("{value:+} {}", to.name())).collect();
                it.powers.is_empty().then(|| Stat::new(it.name, bonuses.join(", "), "plain-feats"))
            }
            Feat::StunningFist | Feat::WhirlwindAttack => None,
            _ if scores::can_use(who, feat) => Some(Stat::new(feat.to_string(), "", "max-dex")),
            _ => Some(Stat::new(feat.to_string(), "off: Dexterity too low", "max-dex")),
        });
        let sections = [
            ("Body", body(who)),
            ("Defenses", card::card(who).stats),
            ("Attacks", who.weapons().map(|(weapon, _)| attack(who, weapon)).collect()),
            ("Special attacks", [specials::attacks(who), spells::lines(who, description::ATTACKS)].concat()),
            ("Special qualities", [specials::qualities(who), spells::lines(who, description::QUALITIES)].concat()),
            ("Magic", spells::lines(who, description::MAGIC)),
            ("Maneuvers", specials::maneuvers(who)),
            ("Saves and checks", checks),
            ("Abilities", Ability::ALL.map(|ability| score_line(who, ability)).into()),
            ("Feats", feats.chain(spells::lines(who, &[Origin::Feat])).collect()),
            ("Not played", description::not_played(creature, "stock-monsters")),
        ];
        sections
            .into_iter()
            .filter(|(_, stats)| !stats.is_empty())
            .map(|(title, stats)| Section { title, stats })
            .collect()
    }

    fn renames(&self, verb: Verb) -> Option<&'static OwnVerb> {
        (verb == Verb::Own(POWER_ATTACK, 0)).then_some(NO_POWER)
    }

    fn remarks(&self, who: Fighter, action: &Action) -> Vec<&'static str> {
        let mut remarks: Vec<_> = match action.verb {
            Verb::Move(Gait::Fly) if flight::flyby(who).is_some() => vec!["The rest of its move"],
            Verb::Move(Gait::Walk | Gait::Squeeze | Gait::Evade | Gait::Fly | Gait::Burrow) => {
                let is_double = walk::Walk::of(who, action).is_some_and(|walk| walk.takes_another_move());
                let cost = if is_double { "Takes both actions" } else { "Takes one action" };
                std::iter::once(cost).chain(swimming::remark(who, action)).collect()
            }
            _ => swimming::remark(who, action)
                .into_iter()
                .chain(underwater::remarks(who, action))
                .chain(senses::remarks(who, action))
                .collect(),
        };
        remarks.extend(flight::remarks(who, action));
        remarks
    }
}

fn body(who: Fighter) -> Vec<Stat> {
    let (creature, multiplier) = (who.creature(), *who.get::<SizeMultiplier>());
    let Pools { outer: vitality, inner: wounds } = pools::full(creature);
    let pool = |label, terms: Option<Terms>, lacking| match terms {
        Some(terms) => Stat::sum(label, &terms, "pools"),
        None => Stat::new(label, "none", lacking),
    };
    let mut hit_dice = Stat::new("Hit Dice", creature.hit_dice.to_string(), "stock-monsters");
    if creature.d20().published && multiplier.divide(creature.hit_dice) != creature.hit_dice {
        hit_dice.text = multiplier.divide(creature.hit_dice).max(1).to_string();
        hit_dice.derivation = format!("{} listed, divided by the size multiplier", creature.hit_dice);
    }
    let mut speed = Stat::new("Speed", scores::speed(who).to_string(), "move");
    if scores::speed(who) != creature.speed {
        speed.derivation = format!("{} before armor, load and conditions", creature.speed);
    }
    let load = (scores::load(who) != Load::Light).then(|| Stat::new("Load", scores::load(who).name(), "max-dex"));
    let rating = creature.challenge_rating.map(|it| Stat::new("Challenge rating", it.to_string(), "stock-monsters"));
    let always = [
        pool("Vitality", vitality, "no-wisdom"),
        pool("Wounds", wounds, "no-constitution"),
        Stat::new("Size", format!("{} {multiplier}", who.size().name()), "size-multiplier"),
        hit_dice,
        speed,
    ];
    always.into_iter().chain(faculties::lines(who, &WORDING)).chain(load).chain(rating).collect()
}

/// The skills that few creatures use are shown only for those that have ranks.
fn skill(who: Fighter, skill: Skill) -> Option<Stat> {
    let rule = match skill {
        Skill::Balance => "balance",
        Skill::Concentration => "concentration",
        Skill::Climb => "climbing",
        Skill::Jump => "jumping-down",
        Skill::Swim => WORDING.swimming,
        Skill::Hide | Skill::Listen | Skill::MoveSilently | Skill::Spot => WORDING.senses,
        Skill::Tumble if tumbling::is_trained(who) => "tumbling",
        _ if who.creature().d20().skills.iter().all(|(trained, _)| *trained != skill) => return None,
        _ => "actions",
    };
    Some(Stat::bonus(skill.name(), &scores::skill(who, skill), rule))
}

fn score_line(who: Fighter, ability: Ability) -> Stat {
    let Some(score) = scores::score(who, ability) else { return Stat::new(ability.name(), "none", "pools") };
    let mut stat = Stat::new(ability.name(), format!("{score} ({:+})", scores::modifier(who, ability)), "max-dex");
    if let Some(listed) = who.creature().abilities[ability as usize].filter(|&listed| listed != score) {
        stat.derivation = format!("{listed} before armor and conditions");
    }
    Stat { number: Some(score), ..stat }
}

/// One attack's figures, before anything about the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AttackFigures {
    pub weapon: WeaponId,
    pub bonus: i32,
    pub damage: Dice,
}

fn figures(who: Fighter, swing: Swing) -> AttackFigures {
    let dice = who.weapon(swing.weapon).damage;
    let bonus =
        if weapons::is_harmless(who.weapon(swing.weapon)) { 0 } else { weapons::damage_bonus(who, swing).total() };
    let damage = Dice { plus: dice.plus + bonus as i16, ..dice };
    AttackFigures { weapon: swing.weapon, bonus: weapons::attack_bonus(who, swing).total(), damage }
}

pub fn single_attack(who: Fighter, weapon: WeaponId) -> AttackFigures {
    figures(who, Swing::single(who, weapon))
}

pub fn full_attack(who: Fighter, first: WeaponId) -> Vec<AttackFigures> {
    weapons::routine(who, first).into_iter().map(|swing| figures(who, swing)).collect()
}

fn attack(who: Fighter, id: WeaponId) -> Stat {
    let (weapon, swing) = (who.weapon(id), Swing::single(who, id));
    let mut routine = weapons::routine(who, id);
    routine.retain(|swing| swing.weapon == id);
    // One that is spare or used up is in no full attack.
    if routine.is_empty() {
        routine.resize(weapon.count.into(), swing);
    }
    let bonuses: Vec<_> =
        routine.into_iter().map(|swing| format!("{:+}", weapons::attack_bonus(who, swing).total())).collect();
    let (bonus, extra) = (weapons::attack_bonus(who, swing), weapons::damage_bonus(who, swing));
    let damage = figures(who, swing).damage;
    let threat = match feats::threat(who, id) {
        20 => "20".to_owned(),
        least => format!("{least}–20"),
    };
    let span = match (weapons::reach(who, id), targeting::range(who, weapon)) {
        (Some(reach), _) => reach
            .blind
            .map_or(format!("reach {}", reach.far), |blind| format!("reach {}, not within {blind}", reach.far)),
        (None, Some((_, range))) if weapon.d20().no_increment => format!("range {range}, with no increment"),
        (None, missile) => format!("range {}", missile.map(|(_, increment)| increment).unwrap_or_default()),
    };
    let times = f64::from(weapon.d20().multiplier) / 2.0;
    let spare = if weapon.spare { ", only for an ability" } else { "" };
    let text = format!("{}, {damage}, critical {threat} ×{times}, {span}{spare}", bonuses.join("/"));
    let [to_hit, to_damage] = [&bonus, &extra].map(|terms| Stat::sum("", terms, "attack").derivation);
    let parts = [("attack", to_hit), ("damage", to_damage)].into_iter().filter(|(_, terms)| !terms.is_empty());
    let derivation = parts.map(|(what, terms)| format!("{what}: {terms}")).collect::<Vec<_>>().join("; ");
    Stat { number: Some(bonus.total()), derivation, ..Stat::new(&weapon.name, text, "attack") }
}
