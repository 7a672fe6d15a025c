//! Hints that shorten the wait for the hash table, which is far larger than the processor's caches. Where the system or
//! stable Rust has no such hint, they do nothing.

use std::sync::atomic::AtomicU64;

/// Starts to fetch the cache line of `word`.
#[inline]
pub(super) fn prefetch(word: &AtomicU64) {
    cfg_select! {
        target_arch = "x86_64" => {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

            fearless_simd::kernel!(
                #[inline]
                fn fetch(sse2: Sse2, word: &AtomicU64) {
                    _mm_prefetch::<_MM_HINT_T0>(word.as_ptr().cast());
                }
            );
            if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
                fetch(sse2, word);
            }
        }
        _ => {
            let _ = word;
        }
    }
}

/// With small pages, looking up the table's addresses took a tenth of the search's time.
pub(super) fn prefer_huge_pages(words: &[AtomicU64]) {
    cfg_select! {
        target_os = "linux" => {
            const HUGE_PAGE: usize = 2 << 20;
            let aligned = words.get(words.as_ptr().align_offset(HUGE_PAGE)..).unwrap_or_default();
            let length = size_of_val(aligned) / HUGE_PAGE * HUGE_PAGE;
            #[expect(unsafe_code, reason = "no safe interface advises on memory that the allocator owns")]
            // SAFETY: the range lies within `words`, and this advice changes neither its contents nor who may use it.
            unsafe {
                libc::madvise(aligned.as_ptr().cast_mut().cast(), length, libc::MADV_HUGEPAGE);
            }
        }
        _ => {
            let _ = words;
        }
    }
}
