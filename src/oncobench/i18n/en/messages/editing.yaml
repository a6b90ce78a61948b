the_case: The case
the_model: The model
the_facts: The facts
the_facts/plain: A fact is out of range, or contradicts another
the_settings: '{file}'
the_settings/plain: The study's settings
copy: '{title} (copy)'
not_on_offer: '''{name}'' is not on offer. {suggestion}'
not_on_offer/plain: That is not on offer. The study may have changed since this page was opened, so reload it.
study_exists: This folder holds a study already. Open its overview.
case_count: The number of cases should be from 1 to {most}.
hub_name: A model on this computer is named as on the hub, as in Qwen/Qwen3-0.6B.
