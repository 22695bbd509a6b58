//! How sequence files are read, and how `-o` writes.

use crate::support::premises::assume;
use crate::support::{kincode, mutate, output, refused, text, utf16, warns};
use flate2::{Compression, read::GzDecoder, read::GzEncoder};
use kincode::sequence::{Error, Orfs, Translation};
use std::fs;
use std::io::{self, Cursor, Read, Write};
use std::process::Stdio;

const FASTA: &str = ">a one\nATGGCC\nAAA\n>b\nATGTAA\n";
const FASTQ: &str = "@a one\nATGGCCAAA\n+\n@IIIIIIII\n@b\nATGTAA\n+\nIIIIII\n";
const PROTEINS: &str = ">a one\nMAK\n>b\nM*\n";

fn gzip(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    GzEncoder::new(text.as_bytes(), Compression::fast()).read_to_end(&mut bytes).unwrap();
    bytes
}

#[test]
fn saved_forms_give_the_clean_result() {
    assume!(NcbiCodes);
    for clean in [FASTA, FASTQ] {
        let windows = clean.replace('\n', "\r\n");
        let padded = format!(" \n\n{clean}\n\n");
        for form in [
            clean,
            clean.trim_end(),
            &windows,
            windows.trim_end(),
            &format!("\u{feff}{clean}"),
            &padded,
        ] {
            assert_eq!(output(&["translate"], form), PROTEINS, "{form:?}");
        }
        assert_eq!(output(&["translate"], utf16(&windows)), PROTEINS);
        assert_eq!(
            output(&["translate"], [gzip(&clean[..9]), gzip(&clean[9..])].concat()),
            PROTEINS
        );
    }
    assert_eq!(
        output(&["translate"], FASTA.replace('\n', " \n\n").replace("GG", "G \tG")),
        PROTEINS
    );
    assert_eq!(output(&["translate"], "aug gcc\nAAA"), ">sequence\nMAK\n");
    assert_eq!(output(&["translate"], ">a\n>b"), ">a\n>b\n");
    assert_eq!(output(&["translate"], ""), "");
    assert_eq!(output(&["translate"], gzip(&"AAA".repeat(1 << 18))).matches('K').count(), 1 << 18);
}

#[test]
fn faults_name_the_file_the_record_and_the_place() {
    let long_line = format!(">x y\n{}\n{}é{}\n", "A".repeat(70), "A".repeat(40), "A".repeat(40));
    for (input, cause) in [
        (
            ">ok\nATG\n>insulin\nMALW\n",
            "<stdin>: record 2 'insulin', position 3: 'L' is not a nucleotide",
        ),
        (&long_line, "record 1 'x', position 111: 'é'"),
        ("@a\nAT G\n+\nIIII\n", "record 1 'a', position 3: ' '"),
        ("@a\nATG\n+\nII\n", "record 1: FASTQ"),
        ("@a\nATG\n+\nIII\n@b\nATG\n", "record 2: FASTQ"),
        ("Exported today\n>a\nATG\n", "does not start with '>' or '@'"),
        ("@a\nATG\n+\nIIII\n", "record 1: FASTQ"),
        (">a\nAT5G\n", "position 3: '5'"),
        (">insulin\nMALW\n", "protein"),
        ("LOCUS       X 3 bp\n", "GenBank"),
        ("ID   X; SV 1\n", "EMBL"),
        ("##gff-version 3\n", "gffread"),
        ("BZh91AY", "bzip2"),
    ] {
        refused(&["translate"], input, 1, cause);
    }
    refused(&["orfs", "no-such.fna"], "", 1, "no-such.fna");
    let whole = gzip(FASTA);
    for length in [5, 20, whole.len() - 1] {
        refused(&["orfs"], &whole[..length], 1, "cut off");
    }
}

#[test]
fn damaged_input_gives_a_result_or_a_cause() {
    let mut random = fastrand::Rng::with_seed(1);
    for sample in [FASTA, FASTQ].repeat(1000) {
        let bytes = Cursor::new(mutate(sample.as_bytes(), &mut random));
        let results = [
            Translation::default().run(bytes.clone(), io::sink()),
            Orfs::default().run(bytes, io::sink()),
        ];
        assert!(matches!(
            results,
            [Ok(()), Ok(())] | [Err(Error::Invalid(_)), Err(Error::Invalid(_))]
        ));
    }
}

#[test]
fn the_output_file_is_whole_or_untouched() {
    assume!(NcbiCodes);
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let (result, packed) = (path("result.faa"), path("result.faa.gz"));
    refused(&["translate", "-o", &result], ">a\nATG\n>b\nEEE\n", 1, "'b'");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    assert_eq!(output(&["translate", "-o", &result], FASTA), "");
    refused(&["translate", "-o", &result], ">a\nATG\n>b\nEEE\n", 1, "'b'");
    refused(
        &["translate", &path("./result.faa"), "-o", &result],
        "",
        2,
        "both an input and the output",
    );
    let piped =
        kincode(&["orfs", "-o", &result]).stdin(fs::File::open(&result).unwrap()).output().unwrap();
    assert_eq!(piped.status.code(), Some(2));
    assert_eq!(fs::read_to_string(&result).unwrap(), PROTEINS);

    output(&["translate", "-o", &packed], FASTA);
    assert_eq!(
        io::read_to_string(GzDecoder::new(fs::File::open(packed).unwrap())).unwrap(),
        PROTEINS
    );
    refused(&["translate", "-o", &path("no/such")], FASTA, 1, "cannot write");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let done = crate::support::run_without_room(&["translate"], FASTA);
    assert!(done.status.code() == Some(1) && text(&done.stderr).contains("cannot write"));
}

#[test]
fn records_of_any_size_keep_their_order() {
    assume!(NcbiCodes);
    let codons = [3, 300_000, 2, 4_300_000, 1, 90_000, 90_000, 5];
    let record = |(number, &codons), unit: &str| format!(">r{number}\n{}\n", unit.repeat(codons));
    let fasta: String = codons.iter().enumerate().map(|entry| record(entry, "AAA")).collect();
    let proteins: String = codons.iter().enumerate().map(|entry| record(entry, "K")).collect();
    let done = refused(&["translate", "--width", "0"], fasta + ">bad\nE\n", 1, "record 9 'bad'");
    assert!(text(&done.stdout) == proteins);
}

#[test]
#[cfg(target_os = "linux")]
fn a_record_past_the_free_memory_is_refused() {
    let script =
        format!("(echo '>a'; yes {}) | (ulimit -v 40000; exec \"$0\" translate)", "N".repeat(60));
    let mut shell = std::process::Command::new("sh");
    let done = shell.args(["-c", &script, crate::support::KINCODE]).output().unwrap();
    let message = text(&done.stderr);
    assert!(done.status.code() == Some(1) && message.contains("free memory"), "{message}");
}

#[test]
fn pasted_wrapped_and_padded_files_are_read() {
    assume!(NcbiCodes);
    let mut padded = gzip(FASTA);
    padded.extend([0; 600]);
    assert_eq!(output(&["translate"], padded), PROTEINS);
    for form in [
        &FASTA.replace('\n', "\r"),
        &FASTQ.replace('\n', "\r"),
        "# saved\n; today\n>a one\nORIGIN\n   1 atg gcc\n   7 aaa\n//\n>b\nATG\u{a0}TAA",
        ">a one\nORIGIN\nATG-GCC-AAA\n//\n>b\nATGTAA",
        "@a one\nATGGCC\nAAA\n+\n@IIIII\n+II\n\n@b\nATGTAA\n+\nIIIIII\n\n \n",
    ] {
        assert_eq!(output(&["translate"], form), PROTEINS, "{form:?}");
    }
}

#[test]
fn a_line_may_outgrow_the_buffer_at_any_byte() {
    assume!(NcbiCodes);
    for lead in 0..5 {
        let line = " ".repeat(lead) + &"GCC\u{a0}".repeat(60_000);
        let protein = output(&["translate", "--width", "0"], format!(">a\n{line}"));
        assert!(protein == format!(">a\n{}\n", "A".repeat(60_000)));
    }
}

#[test]
fn an_endless_input_is_refused_at_its_first_bad_letter() {
    let error =
        Translation::default().run(b">a\nAE".chain(io::repeat(b'A')), io::sink()).unwrap_err();
    assert!(error.to_string().contains("position 2"), "{error}");
}

#[test]
fn bgzf_without_its_end_block_gets_a_warning() {
    let block = |content: &str| {
        let mut bytes = Vec::new();
        let builder = flate2::GzBuilder::new().extra(b"BC\x02\0\0\0".to_vec());
        builder.read(content.as_bytes(), Compression::fast()).read_to_end(&mut bytes).unwrap();
        bytes
    };
    for (file, warns) in [(block(FASTA), true), ([block(FASTA), block("")].concat(), false)] {
        let report = Translation::default().run_and_report(Cursor::new(file), io::sink()).unwrap();
        assert_eq!(report.warnings.len(), usize::from(warns));
    }
}

#[test]
fn a_reader_may_be_borrowed() {
    assume!(NcbiCodes);
    let text = String::from(FASTA);
    let (mut reader, mut proteins) = (text.as_bytes(), Vec::new());
    Translation::default().run(reader.by_ref(), &mut proteins).unwrap();
    assert!(reader.is_empty());
    assert_eq!(proteins, PROTEINS.as_bytes());
}

#[test]
fn a_bad_letter_is_refused_while_the_pipe_is_still_open() {
    let mut running =
        kincode(&["translate"]).stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut pipe = running.stdin.take().unwrap();
    pipe.write_all(b">a\nATGE\n").unwrap();
    assert_eq!(running.wait().unwrap().code(), Some(1));
}

#[test]
fn lines_of_any_width_and_end_give_the_same_bases() {
    assume!(NcbiCodes);
    let bases = "ATGGCNTAA---".repeat(1500);
    for (width, end) in
        [1, 31, 32, 33, 60, 64, 97, 6144, 7000].into_iter().zip(["\n", "\r\n", "\r"].iter().cycle())
    {
        let lines: Vec<_> = bases.as_bytes().chunks(width).map(text).collect();
        let protein = output(&["translate", "--width", "0"], format!(">a{end}{}", lines.join(end)));
        assert!(protein == format!(">a\n{}\n", "MA*-".repeat(1500)), "{width}");
    }
}

#[test]
fn marks_that_joined_and_old_files_carry_change_nothing() {
    let clean = output(&["translate"], ">a\nATG\n>b\nGCC\n");
    for saved in [
        "\u{feff}>a\nATG\n\u{feff}>b\nGCC\n",
        ">a\r\nATG\r\n>b\r\nGCC\r\n\x1a",
        ">a\nATG\n>b\nGCC\x1a",
        "@a\nATG\n+\nIII\n\u{feff}@b\nGCC\n+\nIII\n\x1a",
    ] {
        assert_eq!(output(&["translate"], saved), clean, "{saved:?}");
    }
}

#[test]
fn a_tar_file_and_unmarked_utf_16_are_named() {
    let tar = format!("{:\0<257}ustar\0{:\0<249}>a\nATG\n", "a.fna", "");
    refused(&["translate"], tar, 1, "this is tar");
    refused(&["translate"], ">\0a\0\n\0A\0T\0G\0", 1, "UTF-16");
}

#[test]
fn an_ending_that_promises_another_format_gets_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("proteins.xlsx");
    warns(&["translate", "-o", file.to_str().unwrap()], ">a\nATG\n", ".xlsx chooses no format");
    assert!(std::fs::read_to_string(file).unwrap().starts_with(">a\n"));
}

#[test]
fn the_marks_of_books_and_of_genbank_are_read() {
    assume!(NcbiCodes);
    for form in [
        "AUG-GUG-CAU-UAA",
        "AUG - GUG - CAU - UAA",
        "AUG-GUG CAU-UAA",
        "AUG GUG\tCAU -UAA",
        "AUG-GUG\r\nCAU-\r\nUAA-G",
        "5'-AUG-GUG-CAU-UAA-3'",
        "5′ AUGGUG\nCAUUAA – 3’\n\n",
        "ORIGIN   5 bp upstream.\n\u{a0} \u{a0}1\u{a0}atggtgcatt\u{a0}aa\n//\u{a0}",
    ] {
        assert_eq!(output(&["translate"], form), ">sequence\nMVH*\n", "{form:?}");
    }
    assert_eq!(
        output(&["translate"], ">a\nATG-CAT\n>b\nATG---CAT\n>c\nATG-CAT-TAAG\n>d\nATGGCC\nATG-CAT"),
        ">a\nMH\n>b\nM-H\n>c\nMXXK\n>d\nMAMX\n"
    );
    assert_eq!(
        output(&["translate"], "ORIGIN\n1 atgaaac\n//\nORIGIN\n1 atgtttc\nORIGIN\n1 ggg\n//\n"),
        ">sequence\nMK\n>sequence_2\nMF\n>sequence_3\nG\n"
    );
    for (input, cause) in [
        ("3'-TAC CAC-5'", "from 3' to 5'"),
        (">a\n5'-ATG-3'\n3'-TAC-5'", "from 3' to 5'"),
        ("5'-ATG-3'\n5'-GCC-3'", "after its 3' end"),
        ("LOCUS       X 3 bp\n", "coding sequences"),
        ("MALW", "<stdin>: position 3: 'L' is not a nucleotide; if this is protein"),
    ] {
        refused(&["translate"], input, 1, cause);
    }
}

#[test]
fn words_are_not_taken_for_bases() {
    assume!(NcbiCodes);
    for (input, cause) in [
        ("mRNA\nAUGGCCAAA", "'mRNA' looks like a title"),
        ("dna ATGGCC", "'dna' looks like a title"),
        ("ATGGCC\n\nRNA\nAUG", "'RNA' looks like a title"),
        ("Human\nATG", "'Human' looks like a title"),
        ("BRCA\n\nATGGCC", "'BRCA' looks like a title"),
        ("KRAS ATGGCCAAA", "'KRAS' looks like a title"),
        ("human ATGGCCAAA", "'human' looks like a title"),
        ("WT ATGGCCAAA", "'WT' looks like a title"),
        ("KRAS\nATG\nGCC\nAAA", "'KRAS' looks like a title"),
        ("ATGGCCAAA\nKRAS", "'KRAS' looks like a title"),
        ("shRNAs\nATGGCC", "'shRNAs' looks like a title"),
        (">a\nmRNA\nAUGGCCAAA", "'a' starts with 'mRNA'"),
        ("AUG-GUG-CAU-UAAG", "not every group has three"),
        ("AUG-GUG-CAU UAAGGG", "not every group has three"),
        ("AUG-GUGC-CAU", "not every group has three"),
        ("Arg-Asn-Cys", "an amino acid's name"),
        ("ARG ASN CYS", "names amino acids"),
        (">a\nThrTyr", "names amino acids"),
        ("A-U-G-G-C-C", "take the hyphens out"),
    ] {
        refused(&["translate"], input, 1, cause);
    }
    for (input, protein) in [
        ("ATGGCNNNNAARTAA", "MAXK*"),
        ("GCN\nRAY\nTAR", "AB*"),
        ("NNN\nATGGCC", "XMA"),
        ("RAYSARAAR\nTAA", "BZK*"),
        ("atgRAYgcc", "MBA"),
        ("Atg gcc", "MA"),
        ("ATG GCC -AA", "MAX"),
        ("ATG --- GCC", "M-A"),
        (">sequence\nRAS\nATGGCC", "XMA"),
        ("GGNGAYAAR\nATGGCCAAATTT", "GDKMAKF"),
        ("GGN GAY AAR\nATGGCCAAATTT", "GDKMAKF"),
        ("Atgnnn", "MX"),
        ("ATGGCC NNK GCCAAA", "MAXAK"),
        ("atggccaaaa ar", "MAKK"),
        ("ATG-CCAAA", "MXK"),
        ("ATG---GCC", "M-A"),
        ("AAA -C- GGG", "KXG"),
    ] {
        assert_eq!(output(&["translate"], input), format!(">sequence\n{protein}\n"), "{input:?}");
    }
}

#[test]
fn no_base_leaves_the_output_file_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("genome.fa");
    std::fs::write(&file, FASTA).unwrap();
    for command in ["translate", "orfs", "genes", "usage"] {
        for input in ["\n", ">x\n", "@x\n+\n"] {
            refused(&[command, "-o", file.to_str().unwrap()], input, 1, "no base was read");
        }
        assert_eq!(std::fs::read_to_string(&file).unwrap(), FASTA);
    }
}
