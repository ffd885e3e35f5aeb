//! Times the loading of OBJ files beside bare tobj, turn about, and measures the memory that it takes.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    fs::File,
    hint::black_box,
    io::{self, BufWriter, Write},
    path::Path,
    sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed},
    time::Instant,
};

use glclassic::{
    cg::Mesh,
    scene::{Model, obj::Obj},
    testing::Offscreen,
};

const ROUNDS: usize = 5;

/// Counts the bytes in use, but only when asked to, since that takes time.
struct Counter;

static COUNTING: AtomicBool = AtomicBool::new(false);
static IN_USE: AtomicIsize = AtomicIsize::new(0);
static PEAK: AtomicIsize = AtomicIsize::new(0);

#[global_allocator]
static ALLOCATOR: Counter = Counter;

fn count(bytes: isize) {
    if COUNTING.load(Relaxed) {
        PEAK.fetch_max(IN_USE.fetch_add(bytes, Relaxed) + bytes, Relaxed);
    }
}

// SAFETY: every call goes on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counter {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(pointer, layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size as isize - layout.size() as isize);
        // SAFETY: the caller's promise.
        unsafe { System.realloc(pointer, layout, size) }
    }
}

fn peak_bytes<T>(work: impl FnOnce() -> T) -> f64 {
    [&IN_USE, &PEAK].into_iter().for_each(|counter| counter.store(0, Relaxed));
    COUNTING.store(true, Relaxed);
    black_box(work());
    COUNTING.store(false, Relaxed);
    PEAK.load(Relaxed) as f64
}

/// Keeps the least time in `best`. Freeing the result is not timed.
fn timed<T>(best: &mut f64, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = black_box(work());
    *best = best.min(start.elapsed().as_secs_f64() * 1e3);
    result
}

/// A torus as a modeller exports it, with normals and texture coordinates, or as a scanner does, without.
fn write(path: &Path, triangles: usize, is_scan: bool) -> io::Result<()> {
    let mesh = Mesh::torus(0.4, 1.0, 250, triangles / 500).triangulated();
    let mut out = BufWriter::new(File::create(path)?);
    for vertex in &mesh.vertices {
        let ([x, y, z], [a, b, c], [u, v]) =
            (vertex.position.to_array(), vertex.normal.to_array(), vertex.uv.to_array());
        writeln!(out, "v {x:.6} {y:.6} {z:.6}")?;
        if !is_scan {
            writeln!(out, "vt {u:.6} {v:.6}\nvn {a:.4} {b:.4} {c:.4}")?;
        }
    }
    for face in &mesh.faces {
        let corner = |at: usize| if is_scan { format!(" {at}") } else { format!(" {at}/{at}/{at}") };
        writeln!(out, "f{}", face.iter().map(|index| corner(index + 1)).collect::<String>())?;
    }
    out.flush()
}

fn main() -> io::Result<()> {
    let (folder, mut gl) = (tempfile::tempdir()?, Offscreen::new(16, 16));
    let path = folder.path().join("torus.obj");
    println!("the fastest of {ROUNDS} rounds; `read` is Obj::read, and `load` is Model::load");
    println!(
        "file    triangles  tobj ms  read ms  load ms  read/tobj  load/tobj  bytes a triangle: tobj, load"
    );
    for (name, is_scan) in [("export", false), ("scan", true)] {
        for triangles in [100_000, 300_000, 1_000_000] {
            write(&path, triangles, is_scan)?;
            let bare = || tobj::load_obj(&path, &tobj::GPU_LOAD_OPTIONS).expect("the file is sound");
            let [mut theirs, mut read, mut load] = [f64::MAX; 3];
            for _ in 0..ROUNDS {
                assert_eq!(timed(&mut theirs, bare).0[0].mesh.indices.len(), 3 * triangles);
                assert_eq!(
                    timed(&mut read, || Obj::read(&path)).map_err(io::Error::other)?.triangle_count(),
                    triangles
                );
                timed(&mut load, || Model::load(&mut gl, &path)).map_err(io::Error::other)?.delete(&mut gl);
            }
            let ours = || Model::load(&mut gl, &path).map(|model| model.delete(&mut gl));
            let [their_bytes, our_bytes] =
                [peak_bytes(bare), peak_bytes(ours)].map(|bytes| bytes / triangles as f64);
            println!(
                "{name:7} {triangles:9} {theirs:8.0} {read:8.0} {load:8.0} {:10.2} {:10.2} {their_bytes:23.0} {our_bytes:5.0}",
                read / theirs,
                load / theirs
            );
        }
    }
    Ok(())
}
