//! An ability's occasion and effects as phrases, from its data and its caster's level.

use super::prelude::*;
use crate::content::fifth::condition_name;
use crate::content::{
    Amount, ByRules, DamageKinds, DamageType, Ending, Grasp, Ground, Occasion, Proviso, Quality, Resistance, Shape,
    Size, SpellEffect, Whom, listed,
};

#[derive(Clone, Copy)]
pub struct Phrasing<'a> {
    pub spell: &'a Spell,
    pub level: i32,
    /// For the saves of the abilities within it.
    pub dc: i32,
}

/// A grant that lasts this long is one that no fight sees the end of.
const DAYS: i32 = 1000;

pub fn signed(value: i32) -> String {
    format!("{value:+}").replace('-', "−")
}

pub fn modifier(value: &str, affects: &[Affects], one_attack: bool) -> String {
    let unit = match affects {
        [Affects::Speed | Affects::Fly | Affects::Swim | Affects::Climb | Affects::Reach] => " ft",
        [Affects::Darkvision | Affects::Blindsight | Affects::Truesight | Affects::Blindsense] => " ft",
        [Affects::LongJump | Affects::HighJump] => " ft",
        [Affects::LowLight] => " times the range",
        [Affects::MissChance | Affects::Fortification | Affects::ThreatRange] => "%",
        _ => "",
    };
    format!("{value}{unit} to {}{}", if one_attack { "your next " } else { "" }, numbers(affects))
}

fn numbers(affects: &[Affects]) -> String {
    listed(&Vec::from_iter(affects.iter().map(|it| it.name())), "and")
}

fn either(words: impl Iterator<Item = impl ToString>, link: &str) -> String {
    let words: Vec<_> = words.map(|it| it.to_string()).collect();
    listed(&Vec::from_iter(words.iter().map(String::as_str)), link)
}

pub fn provisos(all: &[Proviso]) -> String {
    either(all.iter().map(|it| if it.not { it.to_string().replace(" or ", " nor ") } else { it.to_string() }), "and")
}

/// `lead` and the phrase, or nothing if that is empty.
fn after(lead: &str, phrase: String) -> String {
    if phrase.is_empty() { phrase } else { format!("{lead}{phrase}") }
}

fn spaced(kind: &str) -> String {
    kind.replace('-', " ")
}

impl Phrasing<'_> {
    fn is_fifth(self) -> bool {
        matches!(self.spell.sheet, ByRules::Fifth(_))
    }

    pub fn status(self, status: Status) -> &'static str {
        if self.is_fifth() { condition_name(status) } else { status.name() }
    }

    fn types(self, types: &[DamageType], link: &str) -> String {
        either(types.iter().map(|it| if self.is_fifth() { it.fifth_name() } else { it.name() }), link)
    }

    /// What sets it off, or what it takes. `None` for an ordinary action. `with` names the weapons that it needs.
    pub fn occasion(self, with: &[String]) -> Option<String> {
        let (spell, with) = (self.spell, after(" with its ", either(with.iter().map(|it| spaced(it)), "or")));
        let when = match spell.when {
            Occasion::Action | Occasion::Never => String::new(),
            Occasion::Always => with.trim().to_owned(),
            Occasion::MoveAction | Occasion::FreeAction if self.is_fifth() => "as a bonus action".into(),
            Occasion::MoveAction | Occasion::FreeAction => format!("as a {}", spell.when.name()),
            Occasion::LegendaryAction => format!("as another's turn ends, for {} of its legendary actions", spell.cost),
            Occasion::TurnStarts | Occasion::TurnEnds => format!("as its {}", spell.when.name()),
            Occasion::Near => "as a creature starts its turn there".into(),
            Occasion::Fells => format!("when it brings a creature down{with}"),
            Occasion::Attacks | Occasion::Hits | Occasion::Kills => format!("when it {}{with}", spell.when.name()),
            Occasion::Criticals => format!("on a critical hit{with}"),
            Occasion::HitsTwice => format!("when it hits one creature twice in a turn{with}"),
            Occasion::Grapples => "when it takes hold or wins a grapple".into(),
            Occasion::Attacked => "when it is attacked".into(),
            Occasion::Struck => "when it is hit in melee".into(),
            Occasion::Hurt => {
                format!("when it takes {}damage", after("", self.types(&spell.by, "or") + " ").trim_start())
            }
            Occasion::SpellCast => "when it sees an enemy cast a spell".into(),
            Occasion::Falling => "when it or a friend falls".into(),
            Occasion::Targeted => "when a spell or an ability reaches it".into(),
            Occasion::StumbledOn => "when one that has not seen it ends a move beside it".into(),
            Occasion::Dies => "when it dies".into(),
            Occasion::Ends => "when that time is up".into(),
        };
        let during = after("while ", provisos(&spell.during));
        let price = if spell.reaction { "as its reaction" } else { "" };
        let limit = spell.limit.map_or("", |it| {
            it.name().strip_prefix("until it saves").map_or(it.name(), |_| "never again on one that has saved")
        });
        let (nots, words): (Vec<&str>, Vec<&str>) = spell.against().iter().partition(|it| it.starts_with("not "));
        let against =
            after("against ", either(words.into_iter().map(spaced), "or")) + &after(" but ", nots.join(" and "));
        let group = match &spell.sheet {
            ByRules::D20(sheet) => {
                sheet.together.map(|it| format!("by {} or more of its kind within {}", it.least, it.feet))
            }
            _ => None,
        };
        let parts: Vec<_> = [&*when, against.trim(), group.as_deref().unwrap_or(""), &*during, price, limit]
            .into_iter()
            .filter(|it| !it.is_empty())
            .collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }

    /// Whom it falls on, and how far off.
    pub fn reach(self, shape: Shape, range: Feet, rays: i32) -> String {
        let spell = self.spell;
        let types = either(spell.types.iter().map(|it| it.name().to_lowercase()), "or");
        let who = match spell.whom {
            Whom::Anyone if types.is_empty() => "creature",
            Whom::Anyone => "",
            Whom::Allies => "ally",
            Whom::Enemies => "enemy",
        };
        let (who, is_chosen) = (format!("{types} {who}").trim().to_owned(), spell.when.is_chosen());
        let (you, hold) = if is_chosen { ("you", "hold") } else { ("it", "holds") };
        let is_a_place = !spell.effects.is_empty() && super::places::passes_creatures_by(spell);
        let place = match shape {
            _ if spell.works().is_some() => format!("a square up to {range} away"),
            Shape::Burst(radius) if is_a_place && range == Feet(0) => format!("a radius of {radius} round {you}"),
            Shape::Burst(radius) if is_a_place => format!("a radius of {radius}, up to {range} away"),
            Shape::Cube(side) if is_a_place && range > side => format!("a cube of {side}, up to {range} away"),
            Shape::Cube(side) if is_a_place => format!("a cube of {side} beside {you}"),
            Shape::Cone(length) if is_a_place => format!("a cone of {length}"),
            Shape::Line(length) if is_a_place => format!("a line of {length}"),
            Shape::Caster if is_chosen => "on yourself".to_owned(),
            Shape::Caster => "on itself".to_owned(),
            Shape::Target if !is_chosen => format!("on that {who}"),
            Shape::Touch => format!("one {who}, by touch"),
            Shape::Ray if rays > 1 => format!("{rays} rays at one {who} within {range}"),
            Shape::Ray => format!("a ray at one {who} within {range}"),
            Shape::Target if spell.divided || spell.targets.is_some() => format!("one {who} or several within {range}"),
            Shape::Target => format!("one {who} within {range}"),
            Shape::Burst(radius) if range == Feet(0) => format!("every {who} within {radius} of {you}"),
            Shape::Burst(radius) => format!("every {who} in a radius of {radius}, up to {range} away"),
            Shape::Cone(length) if spell.wide => format!("every {who} in a half circle of {length}"),
            Shape::Cone(length) => format!("every {who} in a cone of {length}"),
            Shape::Line(length) => format!("every {who} in a line of {length}"),
            Shape::Cube(side) if range > side => format!("every {who} in a cube of {side}, up to {range} away"),
            Shape::Cube(side) => format!("every {who} in a cube of {side} beside {you}"),
            Shape::Wall(length) => format!("a wall of {length}, up to {range} away"),
            Shape::Held => format!("every {who} that {you} {hold}"),
            Shape::Trample => format!("every {who} that you run over"),
        };
        let place = place + if spell.wide && matches!(shape, Shape::Line(_)) { ", 10 ft wide" } else { "" };
        let place = place + if spell.spreads { ", and round corners" } else { "" };
        let most = spell.targets.map(|most| format!(", {} at most", most.at(self.level))).unwrap_or_default();
        let most = most + &spell.apart.map(|feet| format!(", no two over {feet} apart")).unwrap_or_default();
        let only = if spell.when == Occasion::Always { String::new() } else { after(", if ", provisos(&spell.only)) };
        format!("{place}{most}{only}{}", if spell.gaze { ", if it meets the gaze" } else { "" })
    }

    /// Those that fall on a creature that has saved, or else the others, each with its limits. `reword` gives a ruleset's
    /// own phrase for an effect.
    pub fn effects(self, if_saved: bool, reword: &dyn Fn(&EffectKind) -> Option<String>) -> String {
        let worded = |effect: &SpellEffect| {
            let own = match (&effect.kind, effect.points) {
                (EffectKind::Corrodes(..), Some(dice)) => Some(format!("{} damage to its weapon", dice.at(self.level))),
                (EffectKind::Corrodes(..), _) if effect.escape.is_some() => Some("holds its weapon fast".to_owned()),
                (EffectKind::Modifier { value, .. }, _) if effect.floor => {
                    Some(format!("an armor class of at least {}", value.at(self.level)))
                }
                (EffectKind::Dispel(_), _) if self.spell.when == Occasion::SpellCast => {
                    Some("stops that spell, after a check if it is of a higher level".to_owned())
                }
                _ => reword(&effect.kind),
            };
            own.unwrap_or_else(|| self.effect(&effect.kind)) + &self.limits(effect)
        };
        let effects: Vec<_> = self.spell.effects.iter().filter(|effect| effect.if_saved == if_saved).collect();
        let run = |alike: &[&SpellEffect]| {
            Vec::from_iter(alike.iter().map(|it| worded(it))).join(", ") + &self.lasts(alike[0])
        };
        let is_a_zone = |effect: &SpellEffect| matches!(effect.kind, EffectKind::Zone(..));
        let runs = effects.chunk_by(|one, other| self.lasts(one) == self.lasts(other) && !is_a_zone(other));
        let all = runs.fold(String::new(), |all, alike| match run(alike) {
            first if all.is_empty() => first,
            zone if is_a_zone(alike[0]) => format!("{all}. {}", crate::content::capitalised(&zone)),
            more => format!("{all}; {more}"),
        });
        match self.spell.when {
            Occasion::Always if !all.is_empty() => all + &after(" against whoever is ", provisos(&self.spell.only)),
            _ => all,
        }
    }

    fn limits(self, effect: &SpellEffect) -> String {
        let flags = [
            (effect.nonlethal, " (nonlethal)"),
            (effect.feeds, ", which feeds its dealer"),
            (effect.withers, ", off the maximum too"),
            (effect.leaves.is_some(), ", never taking its last points"),
            (effect.via == Some(crate::content::Via::Trees), " from one tree to another"),
            (effect.via == Some(crate::content::Via::Walls), " through a wall, with luck"),
            (effect.fifth.flung, ", for 1d6 each 10 ft if it strikes anything"),
            (effect.fifth.stacks, ", on top of any before"),
            (effect.fifth.rescue, " (a neighbour can free it)"),
            (effect.on_self, " for itself"),
            (effect.once, ", gone once it has worked"),
            (effect.each_square, ", for each square that is entered"),
            (effect.whole_turn, " (getting free takes a whole turn)"),
            (effect.no_save && !matches!(effect.kind, EffectKind::Zone(..)), " with no save"),
        ];
        let flags = flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1.to_owned());
        let size = (effect.largest < Size::Colossal).then(|| format!(" if {} or smaller", effect.largest.name()));
        let hit_dice = effect.hit_dice.map(|most| format!(" if of up to {} Hit Dice", most.at(self.level).max(0)));
        let points = effect.points.map(|it| format!(" (up to {} points)", it.at(self.level)));
        let beyond = effect.beyond.map(|feet| format!(" {} to {feet} beyond it", (feet.0 - 5).max(5)));
        let breaks = effect.breaks.as_ref().map(|it| {
            let hardness = if it.hardness > 0 { format!(", hardness {}", it.hardness) } else { String::new() };
            let defense = it.defense.map(|it| format!(", {it} to hit")).unwrap_or_default();
            format!(" ({} damage breaks it{hardness}{defense})", it.points.at(self.level))
        });
        let to_hit = effect.to_hit.map(|it| format!(", at {} to hit", signed(it)));
        let size = size.into_iter().chain(beyond).chain(breaks).chain(to_hit).chain(hit_dice).chain(points);
        let back = effect.back.map(|when| match when {
            Occasion::Action => " (it can move, and come back as an action)".to_owned(),
            _ if self.is_fifth() => " (it can move, and come back as a bonus action)".to_owned(),
            _ => format!(" (it can move, and come back as a {})", when.name()),
        });
        let size = size.chain(back).chain(effect.carries.map(|it| format!(" with up to {} more", it.at(self.level))));
        let sheet = &effect.fifth;
        let own = [
            sheet.limb.map(|(points, armor)| format!(" (the limb has armor class {armor} and {points} hit points)")),
            sheet.fill.map(|points| format!(", and feeds until it has dealt {points}")),
            sheet.most.map(|most| format!(", {most} at a time")),
            Some(after(", if a corpse is ", provisos(&effect.corpse))),
        ];
        let size = size.chain(own.into_iter().flatten());
        let level = (effect.from_level > 0).then(|| format!(" from caster level {}", effect.from_level));
        let size = size.chain(level).chain([after(" by one that is ", provisos(&effect.laid_by))]);
        let miss = effect.fails_by.map(|by| format!(" if it fails by {by} or more"));
        let chance = effect.chance.map(|chance| format!(" {chance}% of the time"));
        flags.chain(size).chain([after(" if ", provisos(&effect.only))]).chain(miss).chain(chance).collect()
    }

    fn lasts(self, effect: &SpellEffect) -> String {
        use EffectKind::*;
        let is_lasting = matches!(
            effect.kind,
            Condition(_) | Modifier { .. } | Grow(_) | Grant(..) | Zone(..) | Summon(..) | Form { .. }
        );
        let ending = |ending: &Ending| match ending {
            Ending::Hurt => "it is hurt".to_owned(),
            Ending::Attacks if matches!(effect.kind, Zone(..)) => "one within attacks".to_owned(),
            Ending::Strays => "it strays from its source".to_owned(),
            Ending::Attacks => "it attacks".to_owned(),
            Ending::Released => "it is let go".to_owned(),
            Ending::SourceFalls => "its source falls".to_owned(),
            Ending::HitsSource => "it hits its source".to_owned(),
            Ending::OutOfRange => "it is out of range".to_owned(),
            Ending::Healed => "it is healed".to_owned(),
            Ending::Dismissed => "it is dismissed".to_owned(),
        };
        let way_out = if effect.locks() { "is forced" } else { "escapes" };
        let escape = effect.escape.map(|dc| format!("it {way_out} (DC {dc})"));
        let escape = escape.into_iter().chain(effect.stanch.map(|dc| format!("it is stanched (DC {dc})")));
        let until = after(" until ", either(effect.until.iter().map(ending).chain(escape), "or"));
        let rounds = effect.rounds.or(self.spell.rounds).map(|rounds| rounds.at(self.level));
        match rounds {
            _ if !is_lasting || self.spell.when == Occasion::Always => until,
            None if self.spell.is_sustained() => " for as long as it is kept up each turn".to_owned(),
            None if until.is_empty() => " for the rest of the fight".to_owned(),
            None => until,
            Some(rounds) if rounds.least() > DAYS => ", days later".to_owned(),
            Some(rounds) if self.is_delayed(effect) => format!(", after {rounds} rounds"),
            Some(rounds) => {
                format!(" for {rounds} round{}{}", if rounds.most() > 1 { "s" } else { "" }, after(" or", until))
            }
        }
    }

    fn is_delayed(self, effect: &SpellEffect) -> bool {
        matches!(&effect.kind, EffectKind::Grant(inner, _) if inner.when == Occasion::Ends)
    }

    /// The whole of an ability within this one, in a clause. One that is told by what holds it needs no `occasion`.
    fn inner(self, spell: &Spell, with_occasion: bool) -> String {
        let inner = Phrasing { spell, dc: spell.dc.unwrap_or(self.dc), ..self };
        let save = match &spell.sheet {
            ByRules::D20(sheet) => sheet.save.map(|it| it.name()),
            ByRules::Fifth(sheet) => sheet.save.map(|it| it.name()),
            ByRules::Undnd(_) => None,
        };
        let save =
            save.map(|save| format!(" ({save} DC {} {})", inner.dc, if spell.half { "for half" } else { "negates" }));
        let is_plain =
            matches!(spell.shape, Shape::Caster | Shape::Target) && spell.only.is_empty() && spell.whom == Whom::Anyone;
        let whom = (!is_plain && (spell.when != Occasion::Always || spell.shape != Shape::Caster))
            .then(|| format!(", {}", inner.reach(spell.shape, Feet(spell.range.at(self.level)), 1)));
        let when =
            inner.occasion(&[]).filter(|_| with_occasion && spell.when != Occasion::Ends).map(|it| format!(" {it}"));
        let saved = after("; on a save, ", inner.effects(true, &|_| None));
        [inner.effects(false, &|_| None)].into_iter().chain(when).chain(whom).chain(save).chain([saved]).collect()
    }

    /// What it is, and then in brackets what its maker can have it do.
    fn zone(self, all: &[std::sync::Arc<Spell>], ground: &[Ground]) -> String {
        let is_a_ward =
            |it: &Spell| it.bars() || it.effects.iter().any(|it| matches!(it.kind, EffectKind::KeepsOut(_)));
        let (mut parts, mut deeds) = (Vec::from_iter(ground.iter().map(|&it| area(it).to_owned())), Vec::new());
        for it in all {
            let plain = || Spell { shape: Shape::Target, whom: Whom::Anyone, ..Spell::clone(it) };
            let roll = if it.shape == Shape::Ray { ", with an attack roll" } else { "" };
            match it.when {
                Occasion::Near => parts.push(self.inner(it, false) + " on entering or staying"),
                Occasion::Always if is_a_ward(it) => parts.push(format!("magic that {}", self.inner(it, false))),
                Occasion::Always => parts.push(self.inner(it, false) + " within"),
                Occasion::Action => deeds.push(self.inner(&plain(), true) + " as an action" + roll),
                _ => deeds.push(self.inner(&plain(), true).replace("as its turn", "as your turn") + roll),
            }
        }
        let what = if parts.is_empty() {
            "a thing on the map".to_owned()
        } else {
            format!("an area of {}", either(parts.iter(), "and"))
        };
        if deeds.is_empty() { what } else { format!("{what} ({})", deeds.join("; or ")) }
    }

    pub fn effect(self, kind: &EffectKind) -> String {
        use EffectKind::*;
        let (level, dice) = (self.level, |amount: &Amount| amount.at(self.level));
        let weapons = |kinds: &DamageKinds, link| either(kinds.names(), link);
        match kind {
            Damage(amount, kind) => {
                let usual = if let ByRules::Fifth(sheet) = &self.spell.sheet { Some(sheet.damage_type) } else { None };
                format!("{}{} damage", dice(amount), after(" ", self.types(kind.or(usual).as_slice(), "")))
            }
            Heal(amount) => format!("heals {}", dice(amount)),
            Repair(amount) => format!("repairs {}", dice(amount)),
            Temporary(amount) => format!("{} temporary points", dice(amount)),
            AbilityDamage { amount, ability, is_drain } => {
                format!("{} {} {}", dice(amount), ability.name(), if *is_drain { "drain" } else { "damage" })
            }
            NegativeLevels(it) => format!("{} negative level{}", dice(it), if dice(it).most() > 1 { "s" } else { "" }),
            Slay => "kills".to_owned(),
            Revive => "brings the dead back, with 1 hit point".to_owned(),
            Stabilize => "leaves it stable".to_owned(),
            Discharge => "ends the spell".to_owned(),
            Condition(status) => self.status(*status).to_owned(),
            Ends(statuses) => format!("ends being {}", either(statuses.iter().map(|&it| self.status(it)), "or")),
            Cures(what) => format!("cures {}", either(what.iter().map(|it| it.name()), "and")),
            Dispel(bonus) => format!("dispels magic, on a check at {}", signed(bonus.at(level))),
            Corrodes(gear, None) => format!("ruins its {}", gear.name()),
            Corrodes(gear, Some(points)) => format!("takes {points} off its {}", gear.name()),
            Push(feet) => format!("pushes {} ft", feet.at(level)),
            Pull(feet) => format!("pulls {} ft", feet.at(level)),
            Prone => "knocks prone".to_owned(),
            Grow(steps) => format!("one size {}", if *steps > 0 { "larger" } else { "smaller" }),
            Teleport(feet) => format!("teleports up to {} ft", feet.at(level)),
            Move { far, provokes } => {
                let far = match far {
                    crate::content::Stride::Feet(feet) => format!("{} ft", feet.at(level)),
                    crate::content::Stride::Half => "half its speed".to_owned(),
                    crate::content::Stride::Speed => "its speed".to_owned(),
                };
                format!("moves up to {far}{}", if *provokes { "" } else { ", and provokes nobody" })
            }
            Departs => "leaves the fight".to_owned(),
            Works(crate::content::Fixture::Door) => "opens or shuts a door".to_owned(),
            Works(crate::content::Fixture::Lock) => "unlocks and opens a door".to_owned(),
            Works(_) => "lights or snuffs a torch or a lamp".to_owned(),
            Sends(feet) => format!("it goes up to {} ft", feet.at(level)),
            KeepsOut(most) => format!("keeps out spells of up to level {most}"),
            Douse => "puts out fires".to_owned(),
            Attack(weapon, 1) => format!("an attack with its {}", spaced(weapon)),
            Attack(weapon, count) => format!("{count} attacks with its {}", spaced(weapon)),
            Hold(Grasp::Grapple) => "grapples".to_owned(),
            Hold(Grasp::Pin) => "pins".to_owned(),
            Hold(Grasp::Attach) => "clings on".to_owned(),
            Hold(Grasp::Possess) => "vanishes into it".to_owned(),
            Swallow { cut_out, inside, .. } => {
                let inside = inside.iter().map(|inside| format!(", for {} each turn", self.inner(inside, false)));
                let way_out =
                    cut_out.map(|(damage, defense)| format!(" ({damage} damage against {defense} cuts a way out)"));
                ["swallows".to_owned()].into_iter().chain(inside).chain(way_out).collect()
            }
            Summon(kinds, count) => format!("summons {count} × {}", either(kinds.iter().map(|it| spaced(it)), "or")),
            Spawn(kind) => format!("the dead rises as a {}", spaced(kind)),
            Split => "splits in two".to_owned(),
            Form { kind, .. } => format!("takes the form of a {}", spaced(kind)),
            Turn { whom, rebukes } => {
                format!("{} the {}", if *rebukes { "rebukes" } else { "turns" }, whom.name().to_lowercase())
            }
            Modifier { affects, value, dice: None, one_attack, .. } => {
                modifier(&signed(value.at(level)), affects, *one_attack)
            }
            Modifier { affects, value, dice: Some(dice), one_attack, .. } => {
                let [least, most] = [dice.least(), dice.most()].map(|roll| signed(roll + value.at(level)));
                modifier(&format!("from {least} to {most}"), affects, *one_attack)
            }
            Advantage(affects, true) if affects == &[Affects::Defense] => "attacks on it have disadvantage".to_owned(),
            Advantage(affects, false) if affects == &[Affects::Defense] => "attacks on it have advantage".to_owned(),
            Advantage(affects, is_good) => {
                format!("{}advantage on {}", if *is_good { "" } else { "dis" }, numbers(affects))
            }
            Resist { types, how, points, except } => {
                let types = self.types(types, "and");
                let what = match how {
                    Resistance::Points(_) => format!("resists {types} {}", points.at(level)),
                    Resistance::Half => format!("takes half from {types}"),
                    Resistance::Immune => format!("immune to {types}"),
                    Resistance::Vulnerable => format!("vulnerable to {types}"),
                    Resistance::Absorbs => format!("is healed by {types}"),
                };
                what + &after(", unless the weapon is ", weapons(except, "or"))
            }
            Immune(what) => format!("immune to {}", either(what.iter().map(|it| it.name()), "and")),
            Reduction(it) => {
                let except = weapons(&it.except, if it.needs_all { "and" } else { "or" });
                format!("DR {}/{}", it.amount, if except.is_empty() { "—" } else { &except })
            }
            StrikesAs(kinds) => format!("its attacks count as {}", weapons(kinds, "and")),
            Quality(crate::content::Quality::HardToHeal) if self.is_fifth() => "is healed only by magic".to_owned(),
            Quality(it) => quality(*it).to_owned(),
            Grant(inner, None) => self.inner(inner, true),
            Grant(inner, Some(points)) => format!("{} ({} in all)", self.inner(inner, true), dice(points)),
            Then(inner) => format!("then {}", self.inner(inner, false)),
            OneOf(all) => format!(
                "one of these by chance: {}",
                Vec::from_iter(all.iter().map(|it| self.inner(it, false))).join(" / ")
            ),
            Zone(all, ground) => self.zone(all, ground),
        }
    }
}

fn quality(quality: Quality) -> &'static str {
    match quality {
        Quality::Evasion => "no damage on a save for half",
        Quality::ImprovedEvasion => "no damage on a save for half, and half without one",
        Quality::UncannyDodge => "keeps its Dexterity while flat-footed",
        Quality::Ferocity => "fights on while disabled or dying",
        Quality::FreedomOfMovement => "cannot be held, slowed or paralyzed",
        Quality::SureFooted => "is not slowed by difficult ground",
        Quality::WebWalker => "is not hindered by webs",
        Quality::Enfeebled => "deals half damage with weapons that go by Strength",
        Quality::DeathWard => "once keeps 1 hit point when it would drop, or is not slain",
        Quality::HealsFully => "is healed by the most that the dice can give",
        Quality::SpellImmunity => "is immune to one of its enemies' spells for every four caster levels",
        Quality::SpectralHand => "has a hand that carries its touch spells of up to the 4th level, at +2",
        Quality::FeatherFall => "takes no harm from a fall",
        Quality::GhostTouch => "its attacks touch the incorporeal",
        Quality::Sanctuary => "can be attacked only after a save",
        Quality::MirrorImages => "has doubles that draw attacks",
        Quality::Levitating => "flies only straight up and down",
        Quality::Blinking => "blinks in and out of the world",
        Quality::Anchored => "cannot teleport",
        Quality::Tows => "moves a grapple at its full speed in water",
        Quality::Wrecks => "deals double damage to a weapon that it sunders",
        Quality::Flows => "squeezes at no cost",
        Quality::HardToHeal => "is healed by a spell only after a caster level check",
        Quality::Outlined => "is outlined, and has no concealment",
        Quality::EarthGlide => "burrows through walls",
        Quality::Bars => "bars the way",
        Quality::Crawls => "moves no more than 5 ft",
        Quality::HiveMind => "is flanked, flat-footed or ambushed only if all its hive are",
        Quality::PushesFreely => "bull rushes without provoking",
        Quality::BlendsIn => "starts hidden",
        Quality::Transparent => "stays hidden as it moves in the open",
        Quality::Proof => "is untouched",
        Quality::Open => "has no help from immunity to magic or regeneration",
        Quality::SharesWithSource => "half of its damage goes to the source",
        Quality::SharesWithHeld => "half of the damage of a blow goes to the one that it holds",
        Quality::Provokes => "provokes as its turn starts",
        Quality::CannotHeal => "cannot be healed",
        Quality::LegendaryResistance => "may pass a save that it has failed",
        // The rest are named by what they do.
        _ => quality.name(),
    }
}

fn area(ground: Ground) -> &'static str {
    match ground {
        Ground::Difficult => "difficult ground",
        Ground::Web => "webs",
        Ground::Open => "open way through walls",
        Ground::Locked => "a lock on a shut door",
        Ground::Dark => "darkness",
        Ground::Dim => "dim light",
        Ground::Shelter => "shelter from sight",
        Ground::Silent => "silence",
        Ground::Solid => "solid wall",
        Ground::Clear => "clear wall",
        Ground::Windy => "wind that stops missiles",
        _ => ground.name(),
    }
}
