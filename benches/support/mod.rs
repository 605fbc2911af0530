#![allow(dead_code, reason = "each benchmark uses a part")]

use anyhow::Context;

pub const MAKRUK: &str = env!("CARGO_BIN_EXE_makruk");

/// Whether a part of a benchmark is named on its command line, or none is.
pub fn is_asked_for(part: &str) -> bool {
    let asked: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    asked.is_empty() || asked.iter().any(|word| word == part)
}

/// Runs a command of the program that prints lines of JSON.
pub fn json_lines(arguments: &[&str]) -> anyhow::Result<Vec<serde_json::Value>> {
    let output = std::process::Command::new(MAKRUK).args(arguments).output()?;
    anyhow::ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?
        .lines()
        .map(serde_json::from_str)
        .collect::<Result<_, _>>()?)
}

/// The most memory that a running process has held. This and the rest are for Linux only.
pub fn peak_megabytes(process: u32) -> anyhow::Result<f64> {
    memory(process, "VmHWM:")
}

pub fn megabytes(process: u32) -> anyhow::Result<f64> {
    memory(process, "VmRSS:")
}

pub fn processor_seconds(process: u32) -> anyhow::Result<f64> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat"))?;
    let ticks = stat.split(' ').skip(13).take(2).map(str::parse::<f64>);
    Ok(ticks.sum::<Result<f64, _>>()? / 100.0)
}

/// How long this virtual machine's cores have waited while their host ran other machines.
pub fn stolen_seconds() -> anyhow::Result<f64> {
    let stat = std::fs::read_to_string("/proc/stat")?;
    Ok(stat.split_whitespace().nth(8).context("no steal time")?.parse::<f64>()? / 100.0)
}

fn memory(process: u32, field: &str) -> anyhow::Result<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status"))?;
    let line = status.lines().find_map(|line| line.strip_prefix(field)).context("no such field")?;
    Ok(line.trim_end_matches("kB").trim().parse::<f64>()? / 1024.0)
}
