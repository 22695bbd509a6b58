//! Which genetic code a header names, by `transl_table` or by NCBI's codes for an organism's genomes.

use super::pairs::{
    OF_GENE, OF_MITOCHONDRION, OF_NUCLEUS, OF_PLASTID, is_among, is_code_key, pairs,
};
use crate::codon::GeneticCode;

/// The values of `[location=]` for which NCBI takes `mgcode`, and those for which it takes `pgcode`.
const MITOCHONDRIA: &[&str] = &["mitochondrion", "kinetoplast", "hydrogenosome"];
const PLASTIDS: &[&str] = &[
    "plastid",
    "chloroplast",
    "chromoplast",
    "leucoplast",
    "proplastid",
    "apicoplast",
    "cyanelle",
];

/// The error says why the header settles nothing, as a clause about its record.
pub fn named_code(header: &[u8]) -> Result<Option<&'static GeneticCode>, String> {
    let (mut codes, mut genome) = (Vec::new(), None);
    for pair in pairs(header) {
        if is_code_key(pair.key) {
            codes.push((pair.key, without_leading_zeros(pair.value)));
        } else if is_among(pair.key, &["location"]) && !pair.value.iter().any(u8::is_ascii_digit) {
            // As in `plastid:chloroplast`, the first word is enough.
            genome = pair.value.split(|&letter| letter == b':').next();
        }
    }
    let has = |wanted| codes.iter().any(|(key, _)| is_among(key, &[wanted]));
    let keys: &[&str] = match genome {
        Some(own) if is_among(own, MITOCHONDRIA) && has(OF_MITOCHONDRION) => {
            &[OF_GENE, OF_MITOCHONDRION]
        }
        Some(own) if is_among(own, PLASTIDS) && has(OF_PLASTID) => &[OF_GENE, OF_PLASTID],
        // Headers of organelles often give their code and leave the location out.
        None if !has(OF_NUCLEUS) => &[OF_GENE, OF_MITOCHONDRION, OF_PLASTID],
        _ => &[OF_GENE, OF_NUCLEUS],
    };
    let mut ids = codes.iter().filter(|(key, _)| is_among(key, keys)).map(|&(_, id)| id);
    let Some(id) = ids.next() else { return Ok(None) };
    let name = String::from_utf8_lossy(id);
    if let Some(rival) = ids.find(|other| !other.eq_ignore_ascii_case(id)) {
        let rival = String::from_utf8_lossy(rival);
        return Err(format!("names two codes, '{name:.60}' and '{rival:.60}'"));
    }
    GeneticCode::find(&name).map(Some).ok_or_else(|| format!("names the unknown code '{name:.60}'"))
}

fn without_leading_zeros(mut id: &[u8]) -> &[u8] {
    while let [b'0', b'0'..=b'9', ..] = id {
        id = &id[1..];
    }
    id
}
