//! The command as a user calls it.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

/// The exit status, standard output and standard error.
fn call(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_combat-calc"));
    command.args(arguments).env_remove("COMBAT_CALC_SITE");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

const ORC: &str =
    r#"{"version":1,"calculator":"combat","input":{"attack":150,"hit_chance":85,"health":600,"defense":40}}"#;

#[test]
fn a_bad_scenario_does_not_stop_the_rest() {
    let (status, out, _) = call(&["run", "-"], &format!("{}\nnonsense\n{ORC}\n", ORC.replace("85", "120")));
    let replies: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((status, replies.len()), (1, 3));
    assert_eq!(replies[0]["error"]["field"], "hit_chance");
    assert_eq!(replies[1]["error"]["message"], "Line 2 is not valid JSON: expected ident at column 2.");
    assert_eq!(
        (&replies[2]["result"]["damage_per_hit"], &replies[2]["result"]["hits_to_defeat"]),
        (&json!(110), &json!(6))
    );
}

#[test]
fn every_listed_calculator_has_an_example_that_runs() {
    let (_, list, _) = call(&["list"], "");
    assert!(list.starts_with("combat "));
    for name in list.lines().map(|line| line.split(' ').next().unwrap()) {
        let (status, out, _) = call(&["run", "-"], &call(&["example", name], "").1);
        assert!(status == 0 && out.starts_with(r#"{"result":"#), "{name}: {out}");
    }
}

#[test]
fn a_link_points_at_the_calculators_page() {
    let (status, out, _) = call(&["link", "-", "--site", "https://example.com/odds/"], ORC);
    let link = "https://example.com/odds/combat/#calc=combat&attack=150&defense=40&health=600&hit_chance=85&v=1\n";
    assert_eq!((status, out.as_str()), (0, link));
    let (status, out, error) = call(&["link", "-"], &ORC.replace("600", "0"));
    assert!(status == 1 && out.is_empty() && error.contains("health: Health Points must be above 0"));
}

#[test]
fn a_wrong_call_exits_with_2_and_names_the_cause() {
    for (arguments, cause) in [
        (&["run", "no-such-file"][..], "cannot read no-such-file"),
        (&["run", "-"], "holds no scenario"),
        (&["example", "combta"], "Did you mean “combat”?"),
        (&["fly"], "unrecognized subcommand"),
    ] {
        let (status, _, error) = call(arguments, "");
        assert!(status == 2 && error.contains(cause), "{error}");
    }
}

#[test]
fn help_and_version_are_printed() {
    assert!(call(&["--help"], "").1.contains("Usage: combat-calc"));
    assert_eq!(call(&["--version"], "").1, format!("combat-calc {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn tower_prints_the_matrix_and_checks_the_findings() {
    let towers = concat!(env!("CARGO_TARGET_TMPDIR"), "/towers.csv");
    std::fs::write(towers, b"name,cost,min,max,cooldown\n\xCB\xF3\xEA,75,4,7,0.8\n").unwrap();
    let tower = |more: &[&str], enemies| {
        call(&[&["tower", "--enemies", "-", "--towers", towers, "--encoding", "windows-1251"], more].concat(), enemies)
    };
    let (fine, stuck) = ("name,health,physical\nOrc,40,25%", "name,health,speed\nRock,30,0");
    assert_eq!(tower(&["--check"], fine), (0, "tower,Orc\r\nЛук,8\r\n".into(), String::new()));
    assert_eq!(tower(&["--metric", "dps-per-100-gold"], stuck).1, "tower,Rock\r\nЛук,10\r\n");

    let (status, out, findings) = tower(&["--check"], stuck);
    assert_eq!((status, out.as_str(), tower(&[], stuck).0), (1, "tower,Rock\r\nЛук,4\r\n", 0));
    assert!(findings.starts_with("severe: Rock: Its speed is 0"));

    let (status, out, fault) = tower(&[], "name,health\nOrc,lots");
    assert_eq!((status, out.as_str()), (1, ""));
    assert!(fault.starts_with("error: standard input, row 2, column B (health)"));
    assert_eq!(call(&["tower", "--towers", towers], "").0, 2);
}
