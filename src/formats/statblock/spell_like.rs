//! A paragraph such as `At will—darkness, fear (DC 16); 3/day—haste. Caster level 8th.`

use super::draft::Draft;
use super::prose::stem;
use super::stock::STOCK;
use super::table::items;
use super::talent::{Place, Talent};
use super::told::Told;
use crate::content::{MAX_POWERS, Ron};

/// Whether it lists any.
pub fn take(draft: &mut Draft, text: &str) -> Option<()> {
    let often = pattern!(r"(?:at will|always active|constant|(\d+) ?/ ?(?:day|week|month|year)) ?[-:]+");
    let starts: Vec<_> = often.captures_iter(text).collect();
    starts.first()?;
    for (place, start) in starts.iter().enumerate() {
        let end = starts.get(place + 1).and_then(|next| next.get(0)).map_or(text.len(), |next| next.start());
        let list = &text[start.get(0)?.end()..end];
        let list = pattern!(r"\([^)]*\)|(\.(?: |$)|(?:effective )?caster level)")
            .captures_iter(list)
            .find_map(|it| it.get(1))
            .map_or(list, |stop| &list[..stop.start()]);
        let uses = start.get(1).map(|uses| uses.as_str().parse().unwrap_or(100).clamp(1, 100));
        items(list).into_iter().for_each(|item| spell(draft, item.trim_start_matches("and "), uses));
    }
    let outside = Told::read(&pattern!(r"\([^)]*\)").replace_all(text, ""));
    match outside.caster_level().first().or(Told::read(text).caster_level().first()) {
        Some(level) => _ = draft.specials.set("caster_level", level),
        None if draft.inherited.get("caster_level").is_some() => {}
        None => draft.guessed("spell-like abilities", "its Hit Dice as caster level"),
    }
    Some(())
}

fn spell(draft: &mut Draft, item: &str, uses: Option<u8>) {
    let (name, remarks) = item.split_once('(').unwrap_or((item, ""));
    let is_same =
        |it: &Talent| it.place == Place::SpellLike && it.whole.word("kind").is_some_and(|it| stem(it) == stem(name));
    let own = draft.talents.iter().position(|it| is_same(it) && it.when() != "free action");
    let plain = name.replace(['\'', '/'], "");
    // The SRD leaves out the wizards after whom some are named.
    let known = STOCK.get("spells", &plain).or_else(|| STOCK.get("spells", name.split_once("'s ")?.1));
    let known = || Some(Talent::new(Place::SpellLike, &Ron::text(known?.word("kind")?)));
    let Some(mut talent) = own.map(|place| draft.talents.remove(place)).or_else(known) else {
        return draft.unmodelled.extend((!super::twin::covers(draft, name)).then(|| item.to_owned()));
    };
    let told = Told::read(remarks);
    told.dcs().first().iter().for_each(|dc| _ = talent.whole.set("dc", dc));
    told.caster_level().first().iter().for_each(|level| _ = talent.whole.set("caster_level", level));
    talent.whole.remove("uses");
    uses.iter().for_each(|uses| _ = talent.whole.set("uses", uses));
    let is_new = own.is_none() && talent.when() != "never";
    for remark in items(remarks.trim_end_matches([')', '.'])).into_iter().filter(|_| is_new) {
        if remark.starts_with("self") {
            if matches!(talent.whole.word("shape"), Some("touch" | "target")) {
                talent.whole.text("shape", "self");
            }
        } else if !pattern!(r"^(dc|caster level) \d+\w*$").is_match(remark) {
            draft.unmodelled.push(format!("The limit on {} ({remark})", name.trim()));
        }
    }
    if draft.talents.iter().filter(|it| it.place == Place::SpellLike).count() < MAX_POWERS {
        draft.talents.push(talent);
    } else {
        draft.unmodelled.push(item.to_owned());
    }
}

/// A spell that a table names among its special attacks or qualities, as a dragon's does.
pub fn take_named(draft: &mut Draft, name: &str, told: &Told) -> Option<()> {
    STOCK.get("spells", name).filter(|_| draft.inherited.0.is_empty())?;
    let uses = told.uses().first().map(|&uses| uses as u8);
    let is_at_will = told.text.contains("at will");
    let dc = told.dcs().first().map_or(String::new(), |dc| format!("(dc {dc})"));
    spell(draft, &format!("{name}{dc}"), uses.or((!is_at_will).then_some(1)));
    if uses.is_none() && !is_at_will && draft.talents.last()?.when() != "never" {
        draft.guessed(name, "the spell, once a day");
    }
    Some(())
}
