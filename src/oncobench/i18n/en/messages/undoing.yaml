gone: This is no longer in the study. Reload the page.
joins: “{new}” is another chat in this study. The runs of “{old}” would be pooled with its own, and could not be parted again. To go on, tick the box above.
begun_again: This chat's runs have been begun again since, so this one cannot be put back. Paste its answer as a new run.
later_sheet: The same rater has a later sheet, which may repeat this one's rows. Take that back first, and upload it again afterwards.
unlike_others: The other runs have another version or web search, and only like runs are pooled. To correct them all, tick “Give every run”.
identifier_in_record: The case's record seems to hold an identifier ({places}). Take it out.
identifier_in_record/plain: The case's record seems to hold a patient identifier ({places}), so it must not leave this computer. Take that out first.
asks_again: “{name}” has replied already. With another name or other settings it counts as a new model, and the next run asks it everything again. Its earlier replies are kept, and count again if you change it back. To go on, tick the box above.
approved_elsewhere: That approval was for the old address. Save without it, then approve the new address if your hospital allows.
second_copy: The same answer was saved under two names, which were then joined.
