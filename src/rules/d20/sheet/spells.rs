//! What a creature's spells, potions and special attacks do, with its own figures.

use crate::rules::common::description::{self, SpellFacts};
use crate::rules::common::phrasing::{self, signed};
use crate::rules::d20::prelude::*;

pub fn lines(who: Fighter, shows: &[Origin]) -> Vec<Stat> {
    let line = |id| {
        let caster = Caster::new(who, id);
        let has_dc = caster.spell.d20().save.is_some() && !caster.spell.is_kindly();
        let dc = has_dc.then(|| format!("DC: {}", Stat::sum("", &caster.dc(), "spell-saves").derivation));
        let level =
            description::MAGIC.contains(&caster.power.origin).then(|| format!("caster level {}", caster.level()));
        description::line(who, id, level.into_iter().chain(dc), caster.rule())
    };
    description::lines(who, shows, line, "special-attacks")
}

pub fn describe(who: Fighter, id: SpellId) -> Description {
    let caster = Caster::new(who, id);
    let (spell, level, is_harmful) = (caster.spell, caster.level(), !caster.spell.is_kindly());
    let save = spell.d20().save.map(|save| format!("{} DC {}", save.name(), caster.dc().total()));
    let is_aimed = caster.shape() == Shape::Ray || caster.shape() == Shape::Touch && is_harmful;
    let facts = SpellFacts {
        aimer: aim::aimer(caster),
        level,
        dc: caster.dc().total(),
        with: description::weapons_of(who, caster.power),
        rays: caster.rays(),
        hit_dice: spell.hit_dice.map(|limit| caster.sized(limit.at(level))),
        attack: is_aimed.then(|| format!("touch attack at {}", signed(resisting::attack_bonus(caster).total()))),
        remarks: remarks(caster, save.as_deref()),
        save: save.filter(|_| is_harmful),
        uses: uses::left(who, id),
    };
    let reword = |kind: &EffectKind| match *kind {
        EffectKind::Modifier { ref affects, skillful: Some(value), one_attack, .. } => {
            who.options().d20().skillful_criticals.then(|| phrasing::modifier(&signed(value), affects, one_attack))
        }
        _ => None,
    };
    facts.describe(reword, meaning)
}

fn remarks(caster: Caster, save: Option<&str>) -> Vec<String> {
    let (price, is_aimed) = (mending::VITALITY_PER_WOUND, caster.shape() != Shape::Caster);
    let saving = save.map(|save| format!(" ({save} {})", if caster.spell.half { "for half" } else { "negates it" }));
    let mut remarks = Vec::new();
    for effect in &caster.spell.effects {
        match effect.kind {
            EffectKind::Heal(_) => {
                remarks.push(format!("it restores vitality, and a wound for every {price} points"));
                remarks.extend(is_aimed.then(|| format!("it hurts the undead{}", saving.as_deref().unwrap_or(""))));
            }
            EffectKind::Repair(_) => remarks.push(format!("it restores wounds, at {price} vitality each")),
            EffectKind::Damage(_, Some(DamageType::Negative)) => remarks.push("it heals the undead".to_owned()),
            EffectKind::Modifier { ref affects, .. } if affects.contains(&Affects::Armor) => {
                remarks.push("it counts as DR, and does not add to worn armor".to_owned());
            }
            _ => {}
        }
    }
    let sheet = caster.spell.d20();
    let facts = [
        (aim::division(caster).is_some(), "to divide it, pick each target but the last with Shift"),
        (crate::rules::d20::magic::succor::is_shared(caster.spell), "if it is divided, each has only a new save"),
        (sheet.casting_time == 1, "it takes effect as your next turn starts"),
        (sheet.by_hit_dice, "the DC gains your caster level and loses the target's Hit Dice"),
        (sheet.scorches, "it burns webs, lights lamps and can blast doors open"),
        (sheet.needs_flame, "it spreads from a torch or a lamp, and puts that out"),
    ];
    remarks.extend(facts.into_iter().filter(|it| it.0).map(|it| it.1.to_owned()));
    let whom = phrasing::provisos(&sheet.attack_bonus_if);
    let whom = if whom.is_empty() { whom } else { format!(" one that is {whom}") };
    remarks.extend((sheet.attack_bonus != 0).then(|| format!("{} to hit{whom}", signed(sheet.attack_bonus))));
    remarks.extend(sheet.counters.map(|it| format!("it ends the {} zones that it touches", it.name())));
    remarks.extend((sheet.casting_time > 1).then(|| format!("it takes {} rounds to cast", sheet.casting_time)));
    let hundredths = caster.sized(100);
    let is_rolled =
        |it: &SpellEffect| matches!(it.kind, EffectKind::Damage(..) | EffectKind::Heal(_) | EffectKind::Repair(_));
    let scales = hundredths != 100 && caster.spell.effects.iter().any(is_rolled);
    remarks.extend(scales.then(|| format!("what is rolled counts ×{} for your size", f64::from(hundredths) / 100.0)));
    remarks.extend(caster.power.is_empowered.then(|| "what is rolled counts half as much again".to_owned()));
    remarks.extend((caster.spell.cost > 1).then(|| format!("each use takes {} charges", caster.spell.cost)));
    remarks.extend(caster.power.recharge.map(|dice| format!("again after {dice} rounds")));
    remarks.extend(caster.power.shares.map(|word| format!("it shares its uses: {word}")));
    remarks
}

fn meaning(status: Status) -> Option<&'static str> {
    Some(match status {
        Status::Asleep => "helpless until it is hurt or shaken awake",
        Status::Charmed => "it will not fight your side, unless your side attacks it",
        Status::Dazed => "it can do nothing",
        Status::Entangled => "half speed, −2 to attacks and −4 Dexterity",
        Status::Frightened => "it runs from you, and has −2 to attacks, saves and checks",
        Status::Paralyzed => "helpless",
        Status::Shaken => "−2 to attacks, saves and checks",
        Status::Sickened => "−2 to attacks, damage, saves and checks",
        Status::Stunned => "it can do nothing, and has −2 to defense and no Dexterity bonus",
        Status::Blinded => "half speed, −2 to defense, no Dexterity bonus, and it misses half the time",
        Status::Cowering => "it can do nothing, and has −2 to defense and no Dexterity bonus",
        Status::Dazzled => "−1 to attacks",
        Status::Exhausted => "half speed, and −6 Strength and Dexterity",
        Status::Fascinated => "it does nothing until it is threatened",
        Status::Hasted => "an extra attack, +1 to attacks, defense and Reflex, and more speed",
        Status::Nauseated => "it can only move",
        Status::Panicked => "it runs from you, or cowers if it is cornered",
        Status::Slowed => "one action a turn, half speed, and −1 to attacks, defense and Reflex",
        Status::Staggered => "one action a turn",
        _ => return None,
    })
}
