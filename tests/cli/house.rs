//! What the manual says of the tree itself.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

fn files(path: &Path, extension: &str) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path(), extension)).collect(),
        Err(_) => path.extension().is_some_and(|it| it == extension).then(|| path.to_owned()).into_iter().collect(),
    }
}

/// As the table in `docs/architecture.md` has them.
fn folders_in_order() -> Vec<String> {
    let manual = fs::read_to_string("docs/architecture.md").unwrap();
    let rows = manual.split("## ").find(|part| part.starts_with("Folders")).unwrap().lines();
    let cells = rows.filter_map(|row| row.strip_prefix("| `")?.split(" | ").next());
    cells.flat_map(|cell| cell.split(", ")).map(|name| name.trim_matches('`').to_owned()).collect()
}

/// Whether it, or a module that it is in, is declared under `cfg(test)`. Tests may use any folder.
fn is_for_tests(path: &Path) -> bool {
    path.ancestors().take_while(|it| it.parent().is_some()).any(|module| {
        let name = module.file_stem().unwrap().to_str().unwrap();
        let declared = Regex::new(&format!(r"#\[cfg\(test\)\]\s*(pub\S* )?mod {name};")).unwrap();
        let folder = module.parent().unwrap();
        let parents = [folder.join("mod.rs"), folder.with_extension("rs")];
        parents.iter().any(|parent| fs::read_to_string(parent).is_ok_and(|text| declared.is_match(&text)))
    })
}

#[test]
fn a_folder_uses_only_those_before_it() {
    let order = folders_in_order();
    let (used, mut faults) = (Regex::new(r"crate::(\w+|\{[^;]*)").unwrap(), Vec::new());
    for path in files("src".as_ref(), "rs") {
        let folder = Path::new(path.iter().nth(1).unwrap()).file_stem().unwrap().to_str().unwrap();
        if is_for_tests(&path) || ["lib", "main"].contains(&folder) {
            continue;
        }
        let own = order.iter().position(|it| it == folder).unwrap_or_else(|| panic!("{folder} is not in the manual"));
        let text = fs::read_to_string(&path).unwrap();
        for found in used.captures_iter(text.split("mod tests {").next().unwrap()) {
            let names = found[1].split(|it: char| !it.is_alphanumeric());
            let later = names.filter(|name| order[own + 1..].iter().any(|it| it == name));
            faults.extend(later.map(|name| format!("{} uses {name}", path.display())));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn only_platform_names_threads_the_disk_the_time_or_entropy() {
    let names = [
        r"\bthread::|std::thread|rayon|TaskPool|recv_timeout",
        r"\bfs::|std::fs|notify::|temp_dir|\.(exists|is_file|is_dir|is_symlink|read_dir|canonicalize|metadata)\(\)",
        r"\btime::(\{[^}]*)?(Instant|SystemTime)",
        r"RandomState|rand::(rng|random)\b|process::id",
    ];
    let (named, mut faults) = (Regex::new(&names.join("|")).unwrap(), Vec::new());
    for path in files("src".as_ref(), "rs").iter().filter(|it| !it.starts_with("src/platform") && !is_for_tests(it)) {
        let text = fs::read_to_string(path).unwrap();
        faults.extend(named.find_iter(&text).map(|found| format!("{} names {}", path.display(), found.as_str())));
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn every_link_in_the_manual_leads_to_a_page_and_a_heading() {
    let (link, mut broken) = (Regex::new(r"\]\(([^):#]*)(?:#([^)]*))?\)").unwrap(), Vec::new());
    let anchor = |heading: &str| {
        let kept = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        kept.replace(|it: char| !it.is_alphanumeric() && !"-_".contains(it), "")
    };
    for page in files("docs".as_ref(), "md").into_iter().chain(["README.md".into()]) {
        for found in link.captures_iter(&fs::read_to_string(&page).unwrap()) {
            let target = if found[1].is_empty() { page.clone() } else { page.with_file_name(&found[1]) };
            let has = |wanted: &str| {
                let text = fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == wanted)
            };
            // The packaged crate leaves the pictures out.
            let is_left_out = found[1].contains("images/") && !Path::new("docs/images").exists();
            let is_there = target.exists() && found.get(2).is_none_or(|wanted| has(wanted.as_str()));
            if !is_there && !is_left_out {
                broken.push(format!("{}: {}", page.display(), &found[0]));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
}
