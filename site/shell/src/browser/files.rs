use combat_core::input::quoted;
use combat_core::number;
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, File, FileReader, HtmlElement, Url};

/// Hands the user `text` as a file.
pub fn download(name: &str, text: &str) {
    let is_csv = name.ends_with(".csv");
    let options = BlobPropertyBag::new();
    options.set_type(if is_csv { "text/csv" } else { "application/json" });
    // Without a byte-order mark, Excel reads a CSV file in the system's old encoding.
    let parts = Array::of2(&(if is_csv { "\u{FEFF}" } else { "" }).into(), &text.into());
    let blob = Blob::new_with_str_sequence_and_options(&parts, &options);
    if let Ok(address) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
        download_address(name, &address);
        set_timeout(move || drop(Url::revoke_object_url(&address)), std::time::Duration::from_secs(60));
    }
}

pub(crate) fn download_address(name: &str, address: &str) {
    let tidy = |letter: char| {
        if letter.is_ascii_alphanumeric() || letter == '.' || !letter.is_ascii() {
            letter.to_ascii_lowercase()
        } else {
            '-'
        }
    };
    let name: String = name.chars().map(tidy).collect();
    if let Ok(anchor) = document().create_element("a") {
        drop(anchor.set_attribute("href", address).and(anchor.set_attribute("download", &name)));
        anchor.unchecked_into::<HtmlElement>().click();
    }
}

/// Passes the bytes of `file` to `then`, or a message. A file past `most_bytes` is refused without being read.
pub fn read_file(file: &File, most_bytes: usize, then: Box<dyn FnOnce(Result<Vec<u8>, String>)>) {
    let name = quoted(&file.name());
    if file.size() > most_bytes as f64 {
        let [size, most] = [file.size(), most_bytes as f64].map(|bytes| number::decimal(bytes / 1e6));
        return then(Err(format!("{name} is {size} MB, and the limit is {most} MB.")));
    }
    let unreadable = format!("{name} could not be read.");
    let Some(reader) = FileReader::new().ok().filter(|reader| reader.read_as_array_buffer(file).is_ok()) else {
        return then(Err(unreadable));
    };
    let finished = reader.clone();
    let listener = Closure::once_into_js(move || {
        let buffer = finished.result().ok().filter(|buffer| !buffer.is_null());
        then(buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).ok_or(unreadable));
    });
    reader.set_onloadend(Some(listener.unchecked_ref()));
}
