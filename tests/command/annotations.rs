//! NCBI's tags, aligned genes, and advice on the genetic code.

use crate::support::premises::assume;
use crate::support::{output, refused, run, text, warns};
use serde_json::{Value, json};

fn rows(command: &str, fasta: &str) -> Value {
    serde_json::from_str(&output(&[command, "--code", "11", "--format", "json"], fasta)).unwrap()
}

fn count(fasta: &str, codon: &str) -> Value {
    let rows = rows("usage", fasta);
    rows.as_array().unwrap().iter().find(|row| row["codon"] == codon).unwrap()["count"].clone()
}

fn protein(flags: &[&str], fasta: &str) -> String {
    output(&[&["translate", "--cds", "--code", "11"], flags].concat(), fasta)
        .lines()
        .skip(1)
        .collect()
}

#[test]
fn tags_give_the_protein_and_excuse_what_they_declare() {
    assume!(NcbiCodes);
    for (tags, bases, wanted) in [
        ("[transl_except=(pos:7..9,aa:Sec)]", "ATGAAATGAGCCTAA", "MKUA"),
        ("[transl_except=(pos:4..6,aa:Pyl),(pos:10..11,aa:TERM)]", "ATGTAGGCCTA", "MOA"),
        ("[transl_except=(pos:1..3,aa:Met)] [transl_except=(pos:7,aa:TERM)]", "TCGGCCT", "MA"),
        ("[transl_except=(pos:7..9,aa:TERM)]", "ATGGCCAGA", "MA"),
        ("[frame=2] [partial=5'] [transl_except=(pos:5..7,aa:Trp)]", "CGTGTGATAA", "VW"),
        ("[transl_except=(pos:4..6,aa:Sec)]", "---ATG---TGATAA---", "-M-U-"),
        ("[partial=5']", "TTGGCCTAA", "LA"),
        ("[partial=3']", "GTGGCCGC", "MA"),
        ("[partial=5',3']", "GCCAAA", "AK"),
        ("", "ATGAA-AT--AA", "MK"),
    ] {
        let fasta = format!(">a {tags}\n{bases}\n");
        assert_eq!([protein(&[], &fasta), protein(&["--trim"], &fasta)], [wanted; 2], "{tags}");
        assert_eq!(rows("genes", &fasta)[0]["faults"], json!([]), "{tags}");
        assert_eq!(text(&run(&["translate", "--cds", "--code", "11"], &fasta).stderr), "");
    }
    let selenoprotein = ">a [transl_except=(pos:4..6,aa:Sec)]\nATGTGAGCCTAGGCCTAA\n";
    assert_eq!(protein(&["--to-stop"], selenoprotein), "MUA");
    assert_eq!(rows("genes", selenoprotein)[0]["inner_stops_at"], json!([10]));
}

#[test]
fn a_tag_that_does_not_fit_gets_a_warning_and_changes_nothing() {
    assume!(NcbiCodes);
    let plain = ">a\nATGTGAGCCGC\n";
    for exception in [
        "5..7,aa:Sec",
        "4..5,aa:Sec",
        "0..2,aa:Sec",
        "13..15,aa:Sec",
        "4..6,aa:Foo",
        "4..6,aa:TERM",
        "10..11,aa:TERM",
        "6..4,aa:Sec",
        "99999999999999999999,aa:Sec",
    ] {
        let fasta = plain.replace(">a", &format!(">a [transl_except=(pos:{exception})]"));
        assert_eq!(protein(&[], &fasta), "M*A");
        for command in ["genes", "usage"] {
            assert_eq!(rows(command, &fasta), rows(command, plain));
            warns(&[command], &fasta, &format!("`pos:{exception}` in 'a' does not fit"));
        }
    }
    warns(&["genes"], ">a [frame=7] [pseudo=x]\nATG\n>b [frame=0]\nATG\n", "such tags in all: 3");
}

#[test]
fn usage_follows_the_tags() {
    assume!(NcbiCodes);
    assert_eq!(count(">a [frame=2]\nCGCCGCCTAA\n", "GCC"), 2);
    let tagged =
        ">a [transl_except=(pos:4..6,aa:Sec),(pos:7..7,aa:TERM)]\nATGTGAT\n>b [pseudo=true]\nATG\n";
    assert_eq!(["ATG", "TGA", "TAA"].map(|codon| count(tagged, codon)), [1, 0, 1]);
    assert!(output(&["usage"], tagged).contains("Pseudogenes, counted apart: 1."));
}

#[test]
fn pseudogenes_are_counted_apart_and_a_strict_check_needs_a_gene() {
    assume!(NcbiCodes);
    let fasta = format!(">a\nATGTAA\n{}", ">p [pseudo=true]\nATGTGATGATAA\n".repeat(9));
    assert_eq!(
        output(&["genes", "--strict"], &fasta),
        "Faulty genes in code 1: 0 of 1.\nPseudogenes, counted apart: 9.\n"
    );
    refused(&["genes", "--strict"], "", 1, "no gene");
}

/// The codes that `genes` advises, which `translate --cds` must advise too.
fn advised(fasta: &str) -> Vec<u32> {
    let ids = |text: &str| -> Vec<u32> {
        let after_flags = text.split("--code ").skip(1);
        after_flags.map(|rest| rest.split_whitespace().next().unwrap().parse().unwrap()).collect()
    };
    let codes = ids(&output(&["genes"], fasta));
    assert_eq!(codes, ids(text(&run(&["translate", "--cds"], fasta).stderr)));
    codes
}

#[test]
fn advice_needs_evidence_and_names_every_code_of_a_tie() {
    assume!(NcbiCodes);
    let genes = |bases: &str, count| format!(">a\n{bases}\n").repeat(count);
    for too_little in [
        genes("ATGGCCTAAGCCTGA", 1),
        genes("GCCTGAGCC", 1),
        genes("ATGTGAGCCTAA", 2),
        genes("ATGTGAGCCTAA", 3) + &genes("ATGGCCTAA", 100),
        genes("ATGTAATAGTGATAA", 20),
        // A fragment that is out of frame, and a gene that has lost a base.
        genes(&"TAGCTA".repeat(8), 1),
        genes(&format!("ATG{}CTTAA", "TAGCTA".repeat(8)), 1),
    ] {
        assert_eq!(advised(&too_little), [0; 0], "{too_little:.40}");
    }
    for enough in [genes("ATATGAAGATAA", 3), genes(&format!("ATG{}AGATAA", "TGA".repeat(5)), 1)] {
        let codes = advised(&enough);
        assert!([4, 5].iter().all(|id| codes.contains(id)), "{codes:?}");
        assert!([2, 27, 28, 31].iter().all(|id| !codes.contains(id)), "{codes:?}");
        assert!(output(&["genes"], &enough).contains("The organism must decide"));
    }
    let vertebrate = advised(&genes("ATATGAGCCAGA", 3));
    assert!(vertebrate.contains(&2) && !vertebrate.contains(&5), "{vertebrate:?}");
}

#[test]
fn a_code_that_loses_the_stops_of_many_genes_is_no_tie() {
    assume!(NcbiCodes);
    let genes = |bases: &str, count| format!(">a\n{bases}\n").repeat(count);
    // Code 32 has the starts of code 11, but TAG is no stop in it.
    let codes = advised(&(genes("GTGGCCTGA", 92) + &genes("GTGGCCTAG", 8)));
    assert!(codes.contains(&11) && !codes.contains(&32), "{codes:?}");
}

#[test]
fn a_gene_that_is_cut_off_keeps_a_last_codon_that_may_be_an_amino_acid() {
    assume!(NcbiCodes);
    let protein = |fasta| output(&["translate", "--cds", "--code", "27"], fasta);
    assert!(protein(">a [partial=3']\nATGAAATGA\n").ends_with("\nMKW\n"));
    assert!(protein(">a\nATGAAATGA\n").ends_with("\nMK\n"));
}

#[test]
fn a_pseudo_tag_that_is_neither_true_nor_false_gets_a_warning() {
    warns(&["usage"], ">a [pseudo=yes]\nATGTAA\n", "`pseudo=yes`");
}

#[test]
fn usage_has_rscu_and_the_table_of_emboss() {
    assume!(NcbiCodes);
    let fasta = ">a\nATGGCCGCCGCATAA\n";
    let rscu = |codon: &str| {
        rows("usage", fasta).as_array().unwrap().iter().find(|row| row["codon"] == codon).unwrap()["rscu"].clone()
    };
    assert_eq!(["GCC", "GCG", "TGG"].map(rscu), [json!(8.0 / 3.0), json!(0.0), Value::Null]);
    let table = output(&["usage", "--format", "emboss"], fasta);
    assert!(table.starts_with("#CdsCount: 1\n\n#Coding GC 60.00%\n"), "{table}");
    assert!(table.contains("Number\nGCA    A     0.333   200.000      1\n"), "{table}");
}

#[test]
fn a_header_stays_as_it_came_in_a_pipe() {
    assert!(output(&["translate"], ">a\u{1b}[2J\u{9b}\nATG\n").starts_with(">a\u{1b}[2J\u{9b}\n"));
}

#[test]
fn headers_are_read_as_their_makers_write_them() {
    assume!(NcbiCodes);
    for (header, bases, wanted, faults) in [
        ("[frame=3] [partial=5'] [location=<101..114]", "GTTTATTACTAA", "VYY", ""),
        ("[frame=2] [location=<1..13]", "CGCCAAAGGGTAA", "AKG", ""),
        ("[frame=2] [location=1..10]", "TTGGCCTAA", "LA", "no-start"),
        ("[frame=3] [transl_except=(pos:4..6,aa:Gln)] [location=<5..15]", "GCCTAGTAA", "AQ", ""),
        ("[location=<1..>6]", "TTGGCC", "LA", ""),
        ("[location=complement(<1..6)]", "TTGGCC", "MA", ""),
        ("[location=complement(join(1..3,X1.1:7..>9))]", "TTGGCC", "LA", "no-stop"),
        ("[location=join(complement(7..9),complement(<1..3))]", "TTGGCC", "MA", ""),
        ("[location=mitochondrion]", "TTGGCC", "MA", "no-stop"),
        ("[transl_except=(pos:4..96,aa:Sec)] [location=join(1..4,95..99)]", "ATGTGATAA", "MU", ""),
        ("[transl_except=(pos:4..9,aa:Sec)] [location=1..9]", "ATGTGATAA", "M*", "inner-stop"),
        ("[pseudogene=unitary]", "ATGTAGTAA", "M*", ""),
        ("[codon_start=2] [partial=5']", "CTTGTAA", "L", ""),
        ("codon_start=3 type:internal", "CCTTGGCC", "LA", ""),
        ("# 1 # 6 # 1 # ID=1_1;partial=10;start_type=Edge", "TTGGCC", "LA", "no-stop"),
        ("# 1 # 6 # -1 # ID=1_1;partial=10;start_type=TTG", "TTGGCC", "MA", ""),
        ("type:5prime_partial len:2", "TTGGCC", "LA", "no-stop"),
        ("type:3prime_partial len:2", "TTGGCC", "MA", ""),
    ] {
        let fasta = format!(">a {header}\n{bases}\n");
        assert_eq!(protein(&[], &fasta), wanted, "{header}");
        let faults: Vec<_> = faults.split_terminator(',').collect();
        assert_eq!(rows("genes", &fasta)[0]["faults"], json!(faults), "{header}");
    }
    assert_eq!(count(">a [frame=2] [location=<1..10]\nGCCGCCTAA\n", "GCC"), 2);
    let nested = format!(">a [location={}]\nATGTAA\n", "join(".repeat(100_000));
    assert_eq!(protein(&[], &nested), "M");
}

#[test]
fn a_header_names_the_code_of_its_record() {
    assume!(NcbiCodes);
    for tag in ["[transl_table=2]", "[gcode=2]", "[ gcode = 2 ]", "/transl_table=2"] {
        let own = format!(">a {tag}\nATGGCCTGAAAAAGA\n");
        let mixed = format!("{own}>b [xgcode=2]\nATGAGATGA\n");
        let letters = |arguments: &[&str]| {
            let fasta = output(arguments, &mixed);
            fasta.lines().filter(|line| !line.starts_with('>')).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(letters(&["translate"]), "MAWK* MR*");
        assert_eq!(letters(&["translate", "--cds"]), "MAWK MR");
        assert_eq!(letters(&["translate", "--code", "1"]), "MA*KR MR*");
        assert_eq!(letters(&["orfs", "--min-length", "6"]), "MAWK MR");
        let bases = output(&["orfs", "--min-length", "6", "--format", "dna"], &own);
        assert!(output(&["translate"], bases).ends_with("\nMAWK*\n"));
        assert_eq!(output(&["genes"], &mixed), "Faulty genes in code 2 and code 1: 0 of 2.\n");
        assert!(output(&["usage", "--format", "tsv"], &own).contains("TGA\tW\t1\t"));
        refused(&["usage"], &mixed, 1, "'b' is in code 1, but those before it are in code 2");
        assert!(
            output(&["usage", "--code", "2", "--format", "tsv"], &mixed).contains("TGA\tW\t2\t")
        );
    }
}

#[test]
fn a_code_is_read_as_headers_write_it() {
    assume!(NcbiCodes);
    for (tags, code) in [
        ("[gcode=1] [mgcode=2] [location=mitochondrion]", 2),
        ("[Location=plastid:chloroplast] [gcode=1] [mgcode=2] [pgcode=11]", 11),
        ("[gcode=6] [mgcode=4]", 6),
        ("[mgcode=2] [location=genomic]", 1),
        ("[mgcode=5]", 5),
        ("[Transl_Table=2]", 2),
        ("[transl_table=02] [gcode=2]", 2),
        ("/transl_table=\"2\"", 2),
        ("gcode='2'", 2),
        ("transl_table= 2 more", 2),
    ] {
        let json = output(&["genes", "--format", "json"], format!(">a {tags}\nATGTAA\n"));
        let genes: serde_json::Value = serde_json::from_str(&json).unwrap();
        assert_eq!(genes[0]["code"], code, "{tags}");
    }
    let torn = ">a [transl_table=2] [gcode=5]\nATGTAA\n";
    for command in ["translate", "orfs", "genes", "usage"] {
        refused(&[command], torn, 1, "two codes, '2' and '5'; choose one with --code");
        output(&[command, "--code", "5"], torn);
    }
}

#[test]
fn a_value_may_be_quoted_and_a_key_have_capitals() {
    for tag in ["/codon_start=\"2\"", "[Frame=2]"] {
        assert_eq!(rows("genes", &format!(">a {tag}\nCATGTAA\n"))[0]["start"], "ATG", "{tag}");
    }
    warns(&["genes"], ">a /codon_start=\"7\"\nATGTAA\n", "`codon_start=\"7\"`");
}

#[test]
fn an_unknown_code_in_a_header_must_be_overruled() {
    assume!(NcbiCodes);
    let fasta = ">a [transl_table=none]\nATGTAA\n";
    for command in ["translate", "orfs", "genes", "usage"] {
        refused(&[command], fasta, 1, "unknown code 'none'; choose one with --code");
        output(&[command, "--code", "1"], fasta);
    }
}

#[test]
fn headers_that_are_overruled_get_one_warning() {
    assume!(NcbiCodes);
    let fasta = ">a [transl_table=2]\nATGTAA\n>b [gcode=2]\nATGTAA\n";
    let orfs = ["orfs", "--min-length", "3"];
    for command in [&["translate", "--cds"][..], &["translate"], &orfs, &["genes"], &["usage"]] {
        let done = warns(&[command, &["--code", "1"]].concat(), fasta, "try --code 2\n");
        assert_eq!(text(&done.stderr).matches("code 2 (").count(), 1);
        assert_eq!(text(&run(&[command, &["--code", "2"]].concat(), fasta).stderr), "");
        assert_eq!(text(&run(command, fasta).stderr), "");
    }
}

#[test]
fn usage_advises_on_the_code_unless_headers_decide() {
    assume!(NcbiCodes);
    let fasta = ">a\nATATGAAGATAA\n".repeat(3);
    let done = warns(&["usage"], &fasta, "the organism must decide");
    assert!(text(&done.stderr).contains("--code 5"));
    assert_eq!(text(&run(&["usage", "--code", "5"], &fasta).stderr), "");
    assert_eq!(text(&run(&["usage"], fasta.replace(">a", ">a [gcode=1]")).stderr), "");
}

#[test]
fn only_some_exceptions_excuse_a_gene() {
    assume!(NcbiCodes);
    for (reasons, is_excused) in [
        ("RNA editing", true),
        ("trans-splicing, rna editing", true),
        ("annotated by transcript or proteomic data", true),
        ("ribosomal slippage", false),
        ("RNA editing, artificial frameshift", false),
    ] {
        let fasta = format!(">a [exception={reasons}]\nACGTAGAAACAA\n");
        assert_eq!(rows("genes", &fasta)[0]["faults"] == json!([]), is_excused, "{reasons}");
        assert_eq!(rows("genes", &fasta)[0]["exception"], json!(is_excused.then_some(reasons)));
        assert_eq!(count(&fasta, "AAA"), 1);
    }
    warns(&["translate", "--cds"], ">a [exception=RNA editing]\nACGTAA\n", "protein may differ");
}
