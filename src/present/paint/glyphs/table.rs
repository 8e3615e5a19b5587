//! The table of glyphs: our own names for Material Design icons, and outlines for what that set lacks.

use icondata_core::IconData;
use icondata_mdi as mdi;

/// Every outline is SVG path data in a box 24 units across.
#[derive(Clone, Copy)]
pub enum Art {
    Icon(&'static IconData),
    /// Filled even-odd, so a figure inside another is a hole.
    Drawn(&'static str),
    /// A weapon drawn point up, and shown leaning along the diagonal, where it has more room.
    Leaning(&'static str),
}

use Art::{Drawn, Icon, Leaning};

pub static UNKNOWN: Art = Icon(mdi::MdiHelp);

pub static TABLE: &[(&str, Art)] = &[
    ("sword", Icon(mdi::MdiSword)),
    ("axe", Icon(mdi::MdiAxeBattle)),
    ("mace", Icon(mdi::MdiMace)),
    ("pick", Icon(mdi::MdiPickaxe)),
    ("dagger", Icon(mdi::MdiKnifeMilitary)),
    ("bow", Icon(mdi::MdiBowArrow)),
    ("staff", Icon(mdi::MdiMagicStaff)),
    ("paw", Icon(mdi::MdiPaw)),
    ("cat", Icon(mdi::MdiCat)),
    ("horse", Icon(mdi::MdiHorseVariant)),
    ("bird", Icon(mdi::MdiBird)),
    ("bat", Icon(mdi::MdiBat)),
    ("rat", Icon(mdi::MdiRodent)),
    ("snake", Icon(mdi::MdiSnake)),
    ("spider", Icon(mdi::MdiSpider)),
    ("bug", Icon(mdi::MdiBug)),
    ("fish", Icon(mdi::MdiFish)),
    ("tree", Icon(mdi::MdiTree)),
    ("skull", Icon(mdi::MdiSkull)),
    ("ghost", Icon(mdi::MdiGhost)),
    ("zombie", Icon(mdi::MdiEmoticonDead)),
    ("demon", Icon(mdi::MdiEmoticonDevil)),
    ("fire", Icon(mdi::MdiFire)),
    ("water", Icon(mdi::MdiWater)),
    ("earth", Icon(mdi::MdiTerrain)),
    ("air", Icon(mdi::MdiWeatherWindy)),
    ("wizard", Icon(mdi::MdiWizardHat)),
    ("holy", Icon(mdi::MdiWhiteBalanceSunny)),
    ("shield", Icon(mdi::MdiShieldHalfFull)),
    ("crown", Icon(mdi::MdiCrown)),
    ("attack", Icon(mdi::MdiSword)),
    ("full-attack", Icon(mdi::MdiSwordCross)),
    ("charge", Icon(mdi::MdiRunFast)),
    ("move", Icon(mdi::MdiWalk)),
    ("run", Icon(mdi::MdiRun)),
    ("withdraw", Icon(mdi::MdiExitRun)),
    ("step", Icon(mdi::MdiShoePrint)),
    ("stand", Icon(mdi::MdiHumanHandsup)),
    ("guard", Icon(mdi::MdiEye)),
    ("ready", Icon(mdi::MdiTimerSand)),
    ("defend", Icon(mdi::MdiShield)),
    ("maneuver", Icon(mdi::MdiKabaddi)),
    ("spell", Icon(mdi::MdiCreation)),
    ("potion", Icon(mdi::MdiBottleTonic)),
    ("heal", Icon(mdi::MdiHeartPlus)),
    ("swap", Icon(mdi::MdiSwapHorizontal)),
    ("door", Icon(mdi::MdiDoorOpen)),
    ("turn-left", Icon(mdi::MdiRotateLeft)),
    ("turn-right", Icon(mdi::MdiRotateRight)),
    ("flat", Icon(mdi::MdiGrid)),
    ("undo", Icon(mdi::MdiUndo)),
    ("redo", Icon(mdi::MdiRedo)),
    ("done", Icon(mdi::MdiCheckBold)),
    ("more", Icon(mdi::MdiDotsHorizontal)),
    ("menu", Icon(mdi::MdiMenu)),
    ("back", Icon(mdi::MdiArrowLeft)),
    ("play", Icon(mdi::MdiPlay)),
    ("pause", Icon(mdi::MdiPause)),
    ("first", Icon(mdi::MdiSkipPrevious)),
    ("last", Icon(mdi::MdiSkipNext)),
    ("rewind", Icon(mdi::MdiRewind)),
    ("forward", Icon(mdi::MdiFastForward)),
    ("filter", Icon(mdi::MdiFilterOutline)),
    ("copy", Icon(mdi::MdiContentCopy)),
    ("earlier", Icon(mdi::MdiStepBackward)),
    ("later", Icon(mdi::MdiStepForward)),
    ("less", Icon(mdi::MdiChevronUp)),
    ("taller", Icon(mdi::MdiChevronDown)),
    ("layers", Icon(mdi::MdiLayersOutline)),
    ("screens", Icon(mdi::MdiApps)),
    ("briefing", Icon(mdi::MdiScriptTextOutline)),
    ("hint", Icon(mdi::MdiLightbulbOn)),
    ("dice", Icon(mdi::MdiDiceD20)),
    ("pointer", Icon(mdi::MdiCursorDefault)),
    ("ledge", Icon(mdi::MdiStairs)),
    ("rectangle", Icon(mdi::MdiRectangleOutline)),
    ("ruler", Icon(mdi::MdiRuler)),
    ("pin", Icon(mdi::MdiPin)),
    ("camera", Icon(mdi::MdiCamera)),
    ("trash", Icon(mdi::MdiDelete)),
    ("plus", Icon(mdi::MdiPlus)),
    ("hide", Icon(mdi::MdiIncognito)),
    ("unseen", Icon(mdi::MdiEyeOff)),
    ("torch", Icon(mdi::MdiTorch)),
    ("douse", Icon(mdi::MdiFireOff)),
    ("bright", Icon(mdi::MdiWhiteBalanceSunny)),
    ("shadowy", Icon(mdi::MdiCircleHalfFull)),
    ("dark", Icon(mdi::MdiWeatherNight)),
    ("lost", Icon(mdi::MdiMapMarkerQuestion)),
    ("search", Icon(mdi::MdiMagnify)),
    ("settings", Icon(mdi::MdiCog)),
    ("person", Icon(mdi::MdiAccount)),
    ("robot", Icon(mdi::MdiRobot)),
    ("asleep", Icon(mdi::MdiSleep)),
    ("warning", Icon(mdi::MdiAlert)),
    ("fall", Icon(mdi::MdiArrowCollapseDown)),
    ("wall", Icon(mdi::MdiWall)),
    ("push", Icon(mdi::MdiArrowExpandRight)),
    ("bolt", Icon(mdi::MdiLightningBolt)),
    ("snow", Icon(mdi::MdiSnowflake)),
    ("poison", Icon(mdi::MdiBottleTonicSkull)),
    ("grab", Icon(mdi::MdiHandBackRight)),
    ("rage", Icon(mdi::MdiEmoticonAngry)),
    ("star", Icon(mdi::MdiStar)),
    ("file", Icon(mdi::MdiFileOutline)),
    ("folder", Icon(mdi::MdiFolderOpenOutline)),
    ("save", Icon(mdi::MdiContentSaveOutline)),
    ("save-as", Icon(mdi::MdiContentSaveEditOutline)),
    ("import", Icon(mdi::MdiImport)),
    ("export", Icon(mdi::MdiExport)),
    ("picture", Icon(mdi::MdiImageOutline)),
    ("book", Icon(mdi::MdiBookOpenVariant)),
    ("pencil", Icon(mdi::MdiPencil)),
    ("chart", Icon(mdi::MdiChartBar)),
    (
        "greatsword",
        Leaning(
            "M12-2.5l2.3 3.5v15H9.7V1zM11.6 3v11h.8V3zM6 16.6h12v2h-5v4.4h-2v-4.4H6zM10.4 24.6a1.6 1.6 0 1 0 3.2 0\
             a1.6 1.6 0 1 0 -3.2 0z",
        ),
    ),
    (
        "club",
        Leaning(
            "M12-1c3 0 4.2 2 4 4.5l1.5 1.3-1.8 1C15 11 13.4 15 13.3 22l.7 2.5h-4l.7-2.5C10.6 17 9.9 13.5 9.2 10.2\
             L7.3 9l1.4-1.4C7.5 3 8 -1 12-1zM11.7 4a0.9 0.9 0 1 0 1.8 0a0.9 0.9 0 1 0 -1.8 0zM10.9 8.5\
             a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0 -1.4 0z",
        ),
    ),
    ("hammer", Leaning("M6 2.5h4V1.5h4v1h4v7h-4v-1h-4v1H6zM10.9 9.3h2.2V25h-2.2z")),
    (
        "spear",
        Leaning("M12-3c2 3 3 5.5 3 7.5L12.9 8h-1.8L9 4.5C9 2.5 10 0 12-3zM10.2 8.6h3.6v1.3h-.9V26h-1.8V9.9h-.9z"),
    ),
    ("glaive", Leaning("M10.5-3c4 2 6.3 6.5 5.3 11.5L13 11h-2V7.5L8 5.5l3-.5zM10 11.6h4v1.3h-1.1V26h-1.8V12.9H10z")),
    ("javelin", Leaning("M12-3l2.2 6.5h-1.5V12h.7v5h-.7v9h-1.4v-9h-.7v-5h.7V3.5H9.8z")),
    (
        "crossbow",
        Leaning(
            "M12-.5l2 3.5h-.9v1.6c4 .3 7.4 2.4 9.4 6.2l-9.4 5.4L13.8 24h-3.6l.7-7.8-9.4-5.4c2-3.8 5.4-5.9 9.4-6.2V3\
             H10zM10.9 7c-2.7.3-5 1.5-6.7 3.9l6.7 3.9zM13.1 7v7.8l6.7-3.9c-1.7-2.4-4-3.6-6.7-3.9z",
        ),
    ),
    (
        "flail",
        Drawn(
            "M2 20.5l7-13 2 1-7 13zM9.7 5.6a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0 -2.6 0zM12.7 4.6a1.3 1.3 0 1 0 2.6 0\
             a1.3 1.3 0 1 0 -2.6 0zM15.1 6.6a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0 -2.6 0zM17 8.5\
             \
             l1.4 3.1 3.2-1.2-1.2 3.2 3.1 1.4-3.1 1.4 1.2 3.2-3.2-1.2-1.4 3.1-1.4-3.1-3.2 1.2 1.2-3.2-3.1-1.4 3.1-1.4-1.2-3.2 3.2 1.2\
             z",
        ),
    ),
    (
        "sling",
        Drawn(
            "M4 2l1.4-.6L17 11l-1 1zM2.4 4.4L3.6 3.2 11.5 16.5l-1.2.8zM17.8 11c5 2 5.2 6.5 2.7 9s-7.5 3-10-2l1.7-1.2\
             c2 3.6 5 3 6.6 1.5s1.7-4.3-2.2-5.8zM13.8 16a2.4 2.4 0 1 0 4.8 0a2.4 2.4 0 1 0 -4.8 0z",
        ),
    ),
    (
        "rock",
        Drawn(
            "M8 4l7-1 2 6-6 3-7.5-2.5zM16.2 3.6L21 8l1 8-3.5 4-.6-10.5zM3 10.6l7.5 2.5L11 21l-5-1-4-4.5zM11.7 13\
             l5-2.6.7 10.1-5.2.6z",
        ),
    ),
    (
        "fist",
        Drawn(
            "M4 6a1.7 1.7 0 0 1 3.4 0v4H4zM8.2 4.7a1.7 1.7 0 0 1 3.4 0V10H8.2zM12.4 4.2a1.7 1.7 0 0 1 3.4 0V10h-3.4z\
             M16.6 5.5a1.7 1.7 0 0 1 3.4 0V10h-3.4zM4 11h5.5c0 3 1.5 4.5 5 4.5v-1c-2.7 0-4-1-4-3.5H20v4l-3.5 4v3h-9\
             v-3L4 15z",
        ),
    ),
    (
        "claw",
        Drawn(
            "M11 2C5 6 2.5 11 2 18 5 12 7.5 8 11 2zM17.5 2C10 8 7 14 6 22 11 15 14 10 17.5 2zM22 6c-6 5-8.5 10-9.5 16\
             C17 17 19.5 12 22 6z",
        ),
    ),
    (
        "fang",
        Drawn(
            "M2 4q10 3 20 0v3q-10 3-20 0zM3 8.3l5 1Q7.8 16 7 21 3.5 16 3 8.3zM21 8.3l-5 1q.2 6.7 1 11.7 3.5-5 4-12.7z\
             M8.8 9.4l2.9.2-1.4 4.4zM15.2 9.4l-2.9.2 1.4 4.4z",
        ),
    ),
    (
        "horns",
        Drawn(
            "M4 2c-.5 4 1.5 5.5 5 5.5h6c3.5 0 5.5-1.5 5-5.5 4 4 2 9-2.5 9.5L15.5 17c1.5 3-.5 5-3.5 5s-5-2-3.5-5\
             l-2-5.5C2 11 0 6 4 2zM8.3 11.5l1 2.2 1.7-.2zM15.7 11.5l-1 2.2-1.7-.2zM9.9 19a0.7 0.7 0 1 0 1.4 0\
             a0.7 0.7 0 1 0 -1.4 0zM12.7 19a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0 -1.4 0z",
        ),
    ),
    (
        "wolf",
        Drawn(
            "M4 1.5L9.5 6h5L20 1.5l.3 8.5 2.2 4.5-6 3.5-2.5 4.5h-4L7.5 18l-6-3.5L3.7 10zM6.5 10.5l1.5 2.7 2.5.3z\
             M17.5 10.5L16 13.2l-2.5.3zM10.2 18l1.8 2.2 1.8-2.2z",
        ),
    ),
    (
        "bear",
        Drawn(
            "M4.2 9.5A3.4 3.4 0 1 1 9 5q3-1 6 0a3.4 3.4 0 1 1 4.8 4.5C23 17 18 21.5 12 21.5S1 17 4.2 9.5zM12 13\
             c-4.5 0-5 6.5 0 6.5s4.5-6.5 0-6.5zM10.2 14.7h3.6L12 17.2zM7.3 11a1.1 1.1 0 1 0 2.2 0\
             a1.1 1.1 0 1 0 -2.2 0zM14.5 11a1.1 1.1 0 1 0 2.2 0a1.1 1.1 0 1 0 -2.2 0z",
        ),
    ),
    (
        "boar",
        Drawn(
            "M2.5 3L8 5.5 12 3l4 2.5L21.5 3 19 9.5c.5 2 0 4-.7 5.5 2-.5 2.9-2 3.7-4 1 5-1.5 7.5-5 7.7\
             C15.5 22.5 8.5 22.5 7 18.7 3.5 18.5 1 16 2 11c.8 2 1.7 3.5 3.7 4C5 13.5 4.5 11.5 5 9.5zM7.5 9.5\
             l1 2.2 2-.2zM16.5 9.5l-1 2.2-2-.2zM12 14c-4.7 0-4.7 5.5 0 5.5s4.7-5.5 0-5.5zM9.8 16.7\
             a0.8 0.8 0 1 0 1.6 0a0.8 0.8 0 1 0 -1.6 0zM12.6 16.7a0.8 0.8 0 1 0 1.6 0a0.8 0.8 0 1 0 -1.6 0z",
        ),
    ),
    (
        "lizard",
        Drawn(
            "M12 1c2 1 2.8 3.5 1.7 5.5l2.3.7 1.7-2.7 1.5.9-2.5 4-2.5-.6.2 3.7 3.3.5 1.3 4-1.7.6-1-2.8-2.6.2\
             C13 19 14 21.5 18.5 21.5 14 24.5 10 21 10.2 15l-2.5-.2-1 2.8L5 17l1.3-4 3.3-.5.2-3.7-2.5.6-2.5-4 1.5-.9\
             L8 7.2l2.3-.7C9.2 4.5 10 2 12 1z",
        ),
    ),
    (
        "dragon",
        Drawn(
            "M2 2l9 3.5L9.5 1l6 5.5 2.5 2 4.5 1.5.5 3-2-.3-.7 1.3-1-1.5L15 12.5l5.5 4.5-2 1.2-5-2.2c-1 2 0 4.5 2 6.5\
             H4l1.2-3.5L2 17.5l3.3-2.3L2.5 12.5l4-1L4 8.5l4-.5zM12.8 8l1.2 2 2.2-.2z",
        ),
    ),
    (
        "tentacle",
        Drawn(
            "M4 22c0-7 8-8 9.5-12.5.7-2.3-.7-4-2.5-3.7-1.6.3-1.8 2.2-.3 3.2\
             C6.5 9.5 6 3.5 10.5 2.3 16 1 19.7 6 18 11.5c-1.3 4-4.5 6-4 10.5zM9.9 19.5a1.1 1.1 0 1 0 2.2 0\
             a1.1 1.1 0 1 0 -2.2 0zM11.6 15.8a1 1 0 1 0 2 0a1 1 0 1 0 -2 0zM14.3 12.4a0.9 0.9 0 1 0 1.8 0\
             a0.9 0.9 0 1 0 -1.8 0zM15.3 8.6a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0 -1.4 0z",
        ),
    ),
    (
        "ooze",
        Drawn(
            "M12 4c5 0 7 4 7.5 9 .3 3 3 3.5 3 5.5s-3 2-4.5 1.3\
             c-2 2-4.5 1.5-6 .4-2 1.5-4.5 1.2-6-.4-2 .7-4.5.5-4.5-1.3s2.7-2.5 3-5.5C5 8 7 4 12 4zM7.7 11\
             a1.6 1.6 0 1 0 3.2 0a1.6 1.6 0 1 0 -3.2 0zM13.7 10a1.1 1.1 0 1 0 2.2 0a1.1 1.1 0 1 0 -2.2 0zM12.6 15\
             a0.9 0.9 0 1 0 1.8 0a0.9 0.9 0 1 0 -1.8 0z",
        ),
    ),
    (
        "golem",
        Drawn(
            "M9 2h6v5H9zM10 4v1h1.4V4zM12.6 4v1H14V4zM6.5 7.7h11L16 15.5H8zM2.5 7l3.2.7.8 4.3-1 6h-4zM21.5 7\
             l-3.2.7-.8 4.3 1 6h4zM8 16.2h3.4V22H6.7zM16 16.2h-3.4V22h4.7z",
        ),
    ),
    (
        "hood",
        Drawn(
            "M12 1.5c5 3 8 8 8 14l2 4.5-10 2.5L2 20l2-4.5c0-6 3-11 8-14zM12 8c-3 1.5-5 4-5.3 7L12 19.5l5.3-4.5\
             C17 12 15 9.5 12 8zM8.6 13l2.6.7-1.7.9zM15.4 13l-2.6.7 1.7.9z",
        ),
    ),
    (
        "prone",
        Drawn(
            "M1.9 13a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0zM8 11h7l3-2.5 4.5 5.5-1.6 1.3-3.2-3.5L15 15.5H8zM1.5 17h21\
             v2h-21z",
        ),
    ),
];
