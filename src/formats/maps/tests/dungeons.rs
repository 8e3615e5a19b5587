//! Watabou and donjon.

use serde_json::json;

use super::{assert_reports, imported, rows};
use crate::grid::sketch::at;

#[test]
fn a_one_page_dungeon_is_dug_out_of_rock_wherever_its_origin_is() {
    let cell = |x: i32, y: i32| json!({ "x": x, "y": y, "w": 1, "h": 1 });
    let door = |x: i32, y: i32, kind: i32| json!({ "x": x, "y": y, "dir": { "x": 1, "y": 0 }, "type": kind });
    let dungeon = json!({
        "title": "The \"Drowned\" Well", "story": "Nobody draws from it.",
        "rects": [
            { "x": -4, "y": -2, "w": 5, "h": 5, "rotunda": true }, { "x": 2, "y": -2, "w": 2, "h": 5 },
            cell(1, 0), cell(1, -1), cell(1, 1), cell(4, -2), cell(4, 0), cell(4, 2),
        ],
        "doors": [door(1, -1, 6), door(1, 0, 2), door(1, 1, 4), door(4, -2, 3), door(4, 0, 7), door(4, 2, 41)],
        "notes": [{ "text": "A bucket.", "ref": "1", "pos": { "x": -1.5, "y": -0.5 } }],
        "columns": [{ "x": 3, "y": 0 }],
        "water": [{ "x": -2, "y": 0 }, { "x": -4, "y": -2 }],
    });
    let import = imported(dungeon.to_string());
    let expected =
        ["###########", "##...##..s#", "#.....?..##", "#..~.....+#", "#.....+..##", "##...##..+#", "###########"];
    assert_eq!(rows(&import), expected);
    assert_eq!((&*import.draft.name, &*import.draft.briefing), ("The \"Drowned\" Well", "Nobody draws from it."));
    assert_eq!((import.draft.notes()[0].at, &*import.draft.notes()[0].text), (at("D3"), "A bucket."));
    for words in ["sight: G5.", "plain doors: J6.", "north-west of: I4.", "whole squares: D4."] {
        assert_reports(&import, words);
    }
}

const TSV: &str = "\t\t\t\t\t\n\tF\tDL\tF\tSUU\t\n\tDSB\t\tDPT\tSU\t\n\tF\tF\tF\t\t\n\t\t\t\t\t\n";

#[test]
fn donjon_tsv_counts_its_blank_first_row_however_it_was_saved() {
    let utf16: Vec<u8> = format!("\u{feff}{TSV}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in
        [TSV.into(), TSV.to_lowercase().into(), format!("\u{feff}{}", TSV.replace('\n', "\r\n")).into_bytes(), utf16]
    {
        let import = imported(bytes);
        assert_eq!(rows(&import), ["######", "#.+.s#", "#?#+s#", "#...##", "######"]);
        assert_eq!(import.draft.name, "Old mill");
    }
}

#[test]
fn donjon_json_is_read_by_its_bits_and_its_notes_move_by_the_bleed() {
    let (room, corridor, perimeter) = (2 | 64, 4, 16);
    let [arch, door, locked, secret, up] = [16, 17, 18, 20, 23].map(|bit| 1 << bit | corridor | 32);
    let labelled = room | 49_i64 << 24;
    let dungeon = json!({
        "cells": [[0, 0, 0, 0, 1], [perimeter, labelled, arch, up, 0], [0, door, locked, secret, 0], [0, 0, 0, 0, 0]],
        "rooms": [null, { "id": 1, "north": 0, "south": 0, "west": 0, "east": 0, "contents": { "summary": "2 x Orc" } }],
        "settings": { "bleed": 1, "name": "Vault" },
    });
    let import = imported(dungeon.to_string());
    assert_eq!(rows(&import), ["#####", "#..s#", "#++?#", "#####"]);
    assert_eq!((import.draft.notes()[0].at, &*import.draft.notes()[0].text), (at("B2"), "Room 1: 2 x Orc"));
    assert_reports(&import, "plain doors: C3.");
}
