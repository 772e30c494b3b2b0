# The short labels that every page shares.
skip: Skip to content
home: Home
breadcrumbs: Breadcrumb
mainMenu: Main
stripMenu: People
menu: Menu
search: Search
close: Close
announcement: Announcement
newTab: (opens in a new tab)
onThisPage: On this page
related: Where to go next
learnMore: Learn more
showAll: Show all
showFewer: Show fewer
print: Print or save as PDF
table: Table
sample: Sample
draft: This page is a draft. It is left out of the published site.
illustration: Illustration
zoom: Click to zoom
stars: Five out of five stars
pauseVideo: Pause video
playVideo: Play video

# What a call to action says, and sends, when its page gives no words of its own.
contactPage: /contact/#contact-form
enquiry: I would like to talk about {title}.
askTitle: Tell us what has to work better.
askText: Send a few lines about the problem. We reply within 24 hours.
askLabel: Get Started
