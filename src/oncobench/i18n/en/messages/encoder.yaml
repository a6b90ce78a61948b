needs_extra: >-
  The embedded reader needs an extra. In oncobench's folder, run: pip install ".[local]"
  To do without it, choose the reader `rules`.
not_downloaded: >-
  The embedded reader's model, {repository}, could not be downloaded from the Hugging Face hub ({name}).
  Check the network and the free disk space (700 MB), name a mirror in HF_ENDPOINT, or name a folder with a copy in ONCOBENCH_ENCODER.
  To do without it, choose the reader `rules`.
file_missing: "ONCOBENCH_ENCODER names the folder {folder}, which lacks {files}. Copy them there from {repository} on the Hugging Face hub."
file_differs: "{path}: is damaged, or belongs to another model. Delete it, and download it again from {repository} on the Hugging Face hub."
not_offline: "'{name}' is not an offline reader. Use one of: {known}."
chosen: The embedded reader will read the answers. The first time, 575 MB is downloaded from huggingface.co.
not_chosen: "The word rules will read the answers. For the more accurate `reader: embedded`, see docs/reader.md."
