no_text: "{path}: holds no text. If it is a scan, run text recognition on it first."
too_many_pages: "{path}: has more than the limit of {limit:,} pages. Split it."
not_pdf: "{path}: cannot be read as a PDF ({cause}). Save a copy without a password."
not_pdf/plain: "{path}: cannot be read as a PDF. Save a copy without a password."
not_word: "{path}: cannot be read as a Word file. Save it again as .docx, without a password."
unreadable: "{path}: cannot be read ({cause}). Check the path."
too_large: "{path}: is larger than the limit of {megabytes} MB. Split it."
not_text: "{path}: is not a text file, or holds null or damaged characters. Save it as plain text (UTF-8)."
unwritable: "{path}: cannot be written ({cause}). Check the folder and the free space, and close any program that has the file open."
damaged_rtf: "{place}: is damaged RTF. Save it as plain text (UTF-8)."
deep_html: "{place}: is nested too deeply. Save it as plain text (UTF-8)."
json_too_deep: the JSON is nested too deeply.
json_key_twice: the key {name} has two different values.
json_invalid: the JSON is not valid ({cause}).
json_invalid/plain: the JSON is not valid.
json_cut_off: the JSON ends before its last closing brace.
damaged: it is damaged, or of another kind
not_text/plain: This file cannot be read as a sheet. Save it as xlsx or CSV, and upload that.
yaml_too_large: "{path}: passes the limit of {levels} levels or {nodes:,} values. Simplify it."
key_twice: "'{name}' is given twice"
keys_alike: "'{name}' is the same as '{other}' unless in quotes"
line: "{path}, line {line}"
not_yaml: "{place}: is not valid YAML ({cause}). {hint}Indent with spaces, and put quotes round text that holds ': ' or '#'."
not_yaml/plain: "{place}: is not valid YAML. {hint}Indent with spaces, and put quotes round text that holds ': ' or '#'."
lookalike: "Line {line} has {mark}. Type a plain colon or space there. "
wide_colon: a full-width colon
wide_space: a full-width space
no_break_space: a no-break space
tab: a tab
