# What the commands say as they work.
forecast: "{model}: {n:,} {n:call|calls}, with about {sent:,} tokens in and {received:,} out."
dry_run: "{n:,} {n:call|calls} in all. None was made."
may_charge: Hosted models may charge for this. Go on?
outcome: Asked {asked}, judged {judged}, failed {failed}.
outcome_withheld: Asked {asked}, judged {judged}, failed {failed}, not held {withheld}.
capped: The cap was reached with {n} left to do. The next run goes on from here.
stopped: "Stopped. Every reply so far is stored: `oncobench run {folder}` goes on from here."
demo_model: A small embedded model will now answer. The first time, it is downloaded from huggingface.co.
demo_no_answer: The embedded model did not answer, so the report is on the written examples. {problem}
demo_lost_answer: The embedded model lost an answer. {problem}
demo_board: "A small invented tumour board has a report of its own: {path}"
made_study: Wrote {path}. Add models and `run` it, or `import` answers.
report: "Report: {path}"
patients: "Patients: {path}"
exported: Wrote {path}, and beside it {word}, {tables} CSV files and {charts} charts.
exported_patients: The workbook and the patient-*.csv files hold patient-level data. Do not share them.
published: Wrote {path}, and beside it {n} files.
read_first: The identifier check catches slips, and does not de-identify. Read the site before you upload it.
plain_http: "Warning: this is plain HTTP. Others on the network can read the pages and copy the links."
serving: Open the link in a browser, and keep it to yourself. Keep this window open; Ctrl-C closes it.
other_commands: "For the other commands: oncobench --help"
drafted: Wrote {path}. Check it, then list it under `cases` in study.yaml.
