# The words around the job board. Its address and keys are under `services` in site.yaml.
title: Open roles at $company
loading: Loading open roles…
unavailable: We cannot show any open roles just now.
unset: Ask us what is open this week.
howToApply: You do not need a listing to apply. Name the kind of work you want and attach your résumé.
emailLabel: Send your résumé to
emailSubject: Job application
