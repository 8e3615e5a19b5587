//! A battle as a diagram.

use super::{figures, marks, side_view, words};
use crate::analysis::odds::Odds;
use crate::battle::{self, Battle, CreatureId, Fighter};
use crate::grid::{Footprint, Square};
use crate::present::paint::palette::{GOLD, VITALITY, WOUNDS};
use crate::present::paint::{Angle, Diagram, Piece, Posture, Region, Shading, TokenLook, as_drawn};

/// A map with no side longer than this is shown whole.
const WHOLE_MAP: i16 = 14;

/// A creature's token as it is now, with its bars and badges.
pub fn piece(who: Fighter) -> Piece {
    let mut piece = Piece::new(TokenLook::of(who), as_drawn(who.map(), who.footprint()))
        .in_state(who.torch().is_some_and(|it| it.is_lit), who.is_hidden() || who.is_invisible());
    piece.is_under = who.is_submerged();
    let pools = who.pools().into_iter().zip([VITALITY, WOUNDS]);
    piece.trimmings.pools = pools
        .filter_map(|(pool, colour)| pool.map(|pool| (pool.now as f32 / pool.max.max(1) as f32, colour)))
        .collect();
    let badges = who.rules().card(who).conditions.into_iter().filter_map(|condition| condition.badge);
    piece.trimmings.badges = badges.map(|glyph| (glyph.to_owned(), GOLD)).collect();
    piece.posture = match who.posture() {
        _ if !who.is_active() => Posture::Down,
        battle::Posture::Prone => Posture::Prone,
        _ => Posture::Standing,
    };
    piece
}

/// The part of the battle round these squares, with `actor` ringed.
pub(super) fn scene(battle: &Battle, actor: CreatureId, squares: impl IntoIterator<Item = Square>) -> Diagram<'_> {
    let map = &**battle.map();
    let token = |who: Fighter| {
        let mut piece = Piece { name: who.name().to_owned(), ..piece(who) };
        piece.trimmings.active = who.id == actor;
        piece
    };
    let small = map.width().max(map.height()) <= WHOLE_MAP;
    Diagram {
        region: if small { Region::whole(map) } else { Region::around(map, squares, 3) },
        angle: Angle::best(map),
        shading: Shading::of(&battle.illumination()).map(Into::into),
        tokens: battle.fighters().filter(|who| !who.is_gone()).map(token).collect(),
        zones: crate::present::paint::zone_marks(battle),
        ..Diagram::new(map)
    }
}

/// The squares that the odds are about.
pub(super) fn places(battle: &Battle, odds: &Odds) -> Vec<Square> {
    let body = |who| battle.fighter(who).footprint();
    let mut places = vec![body(odds.actor), body(odds.subject)];
    places.extend(odds.assumed.iter().map(|assumed| body(assumed.prompt.who)));
    places.extend(odds.journey.iter().flat_map(|journey| &journey.path).map(|&at| body(odds.actor).moved_to(at)));
    for fate in &odds.fates {
        places.extend(fate.lands.iter().map(|&(at, _)| body(fate.who).moved_to(at)));
    }
    places.into_iter().flat_map(Footprint::squares).collect()
}

/// A handout of the odds. `battle` is as it was before.
pub fn odds_diagram<'a>(battle: &'a Battle, odds: &Odds, title: String) -> Diagram<'a> {
    Diagram {
        title,
        caption: words::caveats(battle, odds),
        marks: marks(battle, odds),
        side_view: side_view(battle, odds),
        figures: figures(odds),
        ..scene(battle, odds.actor, places(battle, odds))
    }
}
