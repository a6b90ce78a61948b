only_given: FHIR lists the care that was given, so a treatment with no resource is unknown, not omitted. Agreement with the care received is measured only on treatments that were given.
left_out: "{what}, left out: {count}."
not_fhir: "{path}: is not FHIR JSON, so it needs a mapping. Set `mapping` to duke or tcga, or draft one with `oncobench map FILE > mapping.yaml`."
no_patient: "{path}: holds no FHIR Patient. Give a FHIR R4 JSON or NDJSON file, or a folder of them."
other_patients: Patients without breast cancer
no_cancer: "{path}: none of its {count} patients has a Condition for breast cancer. Export their Condition resources too."
other_attachments: Attachments that are not text or an image in the folder
bad_attachment: "{path}: has an attachment that is not {charset} text in base64. Export it again."
bad_date: "{path}: '{date}' is not a FHIR date. Write it as 2024-03-31."
other_json: JSON that is not a FHIR resource
misspelt_type: "{path}: '{written}' is not a resourceType. Write {meant}."
unread_type: "{kind} resources, which are not read"
patient_absent: Resources whose patient is not in the files
patient_unnamed: Resources that name no patient
no_id: "{path}: has a Patient with no `id` or `fullUrl`. Give her one."
shared_id: "{path}: has a Patient with the same id as one in {other}, but another birth date. Give each patient her own id."
not_json: "{path}: is not valid JSON ({cause}). Export it again as FHIR R4 JSON."
not_json/plain: "{path}: is not valid JSON. Export it again as FHIR R4 JSON."
too_deep: "{path}: is nested too deeply to be FHIR. Export it again."
bad_bundle: "{path}: has a Bundle whose `entry` is not a list of entries. Export it again."
no_type: "{path}: has a resource with no `resourceType`. Export it again."
place: "{place} ({why})"
why_other_organ: another organ
why_undated_with_relapse: no date, in a patient who relapsed
why_not_read: not read
why_which_stage: clinical or pathological?
why_other_reason: for a relapse or another reason
why_other_side: other side
why_no_date: no date
why_not_confirmed: not confirmed
why_spread: spread or relapse
why_undated_relapse: relapse with no date
why_other_cancer: another cancer
