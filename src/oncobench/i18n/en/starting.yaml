# The list of studies, the report's buttons, and where a panel stands.
shelf:
  title: Your studies
  all: All studies
  none: You have no study yet.
  changed: Last changed
  open: Open
  unreadable: Its settings could not be read. Open it to see why.
  demo: See the demo
  demo_note: Two sets of written example answers to one case, and what oncobench concludes from them. It needs no key, and downloads nothing.
  open_demo: Open the demo
  new: Start a study
  new_note: You choose its cases on the next page.
  begin: Start
  folder: Each study is a folder in {folder}
demo:
  title: oncobench demo
  careful: Careful example
  erratic: Erratic example
outputs:
  print: Print the conclusion
  patients: Patient pages
  publish: Publish
  lead: Makes a website of the results in a folder on this computer, after checking every text for patients' identifiers.
    It holds the answers to the cases, and no row of a patients' sheet. Nothing is uploaded.
  mask: Black out what the check finds, in place of refusing
  name_raters: Show the names of those who scored cases or reviewed keys
  make: Check and make the site
  written: The site is in {folder}
  read: Read the site
  read_first: The check catches slips, and does not de-identify. Read the site before you upload it.
standing:
  would_hide: With {questions} {questions:question|questions}, {n} {n:rating leaves|ratings leave} the results. Nothing is
    deleted, and going back to the former number brings back every rating. To go on, tick the box and save again.
  hide: Leave those ratings out of the results
  hidden: "{n} {n:rating is|ratings are} not in the results, because the question or the model is no longer in the study."
