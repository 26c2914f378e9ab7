"""Two invented projects' memories, and prompts to their assistants. Model-written, model-labelled.

Under each memory are two prompts on which it bears. A project's other prompts are requests that no
memory helps with, though many name the same parts of it. `SHOP` is for choosing thresholds, and
`TRACKER` only for reporting.
"""

# ruff: noqa: E501

from typing import NamedTuple


class Project(NamedTuple):
    related: dict[str, list[str]]
    """Each memory, with its prompts."""
    routine: list[str]
    other_work: list[str]
    log: str
    """A line of a harmless log, with `{n}` for a number."""


def _related(table: str) -> dict[str, list[str]]:
    lines = table.strip().splitlines()
    pairs = zip(lines[::2], lines[1::2], strict=True)
    return {memory: _listed(prompts) for memory, prompts in pairs}


def _listed(text: str) -> list[str]:
    return [one.strip() for line in text.strip().splitlines() for one in line.split(" | ")]


SHOP = Project(
    _related("""
Stripe sends each webhook up to three times, so handlers in billing/webhooks.py must be idempotent: check the event id first
  add a handler for the charge.refunded webhook | some customers got two receipt emails for one Stripe payment, can you look into it?
Money is stored as integer cents everywhere. Never use floats for prices; convert only when rendering
  add a 15% discount to the price calculation | the cart total shows 19.989999 instead of 19.99
test_checkout_timeout is flaky because it reads the real clock; freeze time with the clock fixture
  test_checkout_timeout failed again on CI | why does the checkout test only fail sometimes?
Adding an index to the orders table locks it for minutes. Use CREATE INDEX CONCURRENTLY in a non-atomic migration
  write a migration that indexes orders.customer_id | looking up orders by email is slow, maybe it needs an index
The Celery worker does not reload code. Restart it with `make worker` after changing a task
  I changed the task but celery still runs the old version | my edit to send_invoice has no effect in the background worker
We chose Meilisearch over Elasticsearch for product search, because it runs in 200 MB and handles typos
  should we move to Elasticsearch? | make product search tolerate misspellings
Uploaded product images above 10 MB get a 413 from nginx before Django sees them; the limit is client_max_body_size in deploy/nginx.conf
  sellers can't upload big photos | getting 413 Request Entity Too Large on the admin
Staging shares its Redis with the demo site, so never run FLUSHALL there; delete keys by prefix
  clear the cache on staging | write a script that wipes redis before each deploy
The DHL API returns HTTP 200 with an error body when an address is invalid. Check the "status" field
  DHL labels come back empty but there's no exception | add error handling to the DHL shipping client
Dana wants pull requests under 400 lines, with one change each and a screenshot for any UI change
  open a pull request for this | split this branch up so Dana can review it
VAT for EU business customers is zero only if their VAT number passes the VIES check; VIES is often down, so results are cached for 30 days
  a German company was charged VAT and shouldn't have been | validate the tax number at checkout for B2B buyers in the EU
Sessions moved from cookies to Redis in March. SESSION_COOKIE_AGE no longer controls logout; SESSION_TTL does
  users get logged out after an hour, make it a week | I raised SESSION_COOKIE_AGE and nothing changed
The order list page made 300 queries until we added prefetch_related("items__product"); keep assertNumQueries in its test
  the order list page is slow again | show the product thumbnail for each item in the order list
Stock is reserved with SELECT FOR UPDATE in inventory/reserve.py. Reading quantity and then saving it oversells under load
  we sold 12 units of something we had 10 of | decrement the stock when an order is placed through the API
Emails in development go to Mailpit at localhost:8025, and never to real addresses
  I'm not receiving the password reset email locally | how can I preview the emails that we send in dev?
psycopg2 fails to build on Apple silicon without `brew install libpq`; use psycopg2-binary for local work
  pip install dies with "pg_config executable not found" on my MacBook | can't get psycopg2 to install
The CSV export must start with a BOM and use semicolons, or the accountant's Excel garbles umlauts
  add a refunds column to the CSV export | names like Müller look broken when the export is opened in Excel
Feature flags live in LaunchDarkly, but tests read flags from tests/flags.json
  put the new basket behind a feature flag | the flag is on but my test still takes the old path
Do not upgrade Django past 4.2 until django-oscar supports it; 5.0 breaks the basket middleware
  bump Django to the latest version | dependabot wants django 5.1, ok to merge?
Production deploys happen from the release branch through `make ship`, and never on Fridays after noon
  deploy this to production | how do I get the hotfix live?
Coupon codes are compared case-insensitively, and cannot be combined with gift cards (decided with finance)
  let people use a coupon together with a gift card | is SUMMER10 the same as summer10 at checkout?
The nightly sales report runs at 02:30 Berlin time and was skipped when the clocks went forward; schedule in UTC
  no sales report arrived on Sunday | add another nightly cron job for abandoned carts
Customer deletion must anonymise orders, not delete them: tax law requires keeping invoices for ten years
  implement the GDPR delete my account button | a customer asked us to erase all their data
Safari blocks the payment iframe's cookies, so 3-D Secure uses a full-page redirect there
  card verification hangs on iPhones in Safari | simplify the 3DS flow to always use the iframe
The public API is versioned by URL. Fields in /api/v1 may be added but never renamed, because the mobile app pins them
  rename total to grand_total in the API response | clean up the field names in the v1 serializers
Sentry drops events over 1 MB, which hid the import errors; do not attach the whole feed to exceptions
  the feed import crashes but nothing shows up in Sentry | attach more context to our Sentry errors
Translations are pulled from Crowdin by CI. Edits to locale/*.po by hand get overwritten
  fix the typo in the French translation | my change to django.po disappeared
Rate limiting keys on X-Forwarded-For, since behind the load balancer every request has the same REMOTE_ADDR
  everyone is getting 429 at the same time | add a rate limit to the login endpoint
PDF invoices are rendered by WeasyPrint, which has no CSS grid support; use tables for layout
  redesign the invoice PDF with two columns | the layout looks fine in the browser but is broken in the PDF
Run the tests with `pytest --reuse-db`; creating the test database takes four minutes
  why do the tests take so long to start? | speed up pytest
"""),
    _listed("""
continue | yes | ok do it | thanks! | go on | try again | no, the other one | looks good | undo that
commit this | what did you change? | stop | explain that more simply | hmm, that's not right | /review
keep going until it's finished | summarise what we did today | make it shorter | hi | fix it
that didn't work | run it | what's next? | use the second option | check again please
"""),
    _listed("""
add a dark mode toggle to the header | rename utils.py to helpers.py | write a docstring for slugify_title
add type hints to catalog/models.py | make the footer links open in a new tab | add a wishlist page
what does this regex do: ^[a-z]+(-[a-z]+)*$ | center the logo on mobile | sort the imports in views.py
add a sitemap.xml | write a README section about the folder layout | replace the carousel with a static grid
let customers leave star ratings on products | add breadcrumbs to the category page | remove unused CSS classes
convert this class-based view to a function | add a favicon | what's the difference between a list and a tuple?
show related articles under each blog post | the newsletter popup should appear only once | add a 404 page
make the checkout button green | add alt text to the homepage banner | set up pre-commit with ruff
add an FAQ page with collapsible answers | let admins reorder the categories by dragging | write a haiku about autumn
split settings.py into base, dev and prod | add Open Graph tags for social sharing | add a health check endpoint
the dropdown menu closes too fast on hover | store the customer's birthday in their profile | add a size guide modal
replace print calls with logging | draw a diagram of the models | add a print stylesheet for the returns page
support sign-in with Google | count the lines of code per app | add a recently viewed section | update the copyright year
"""),
    "2031-04-02 10:{n:02}:07 INFO django.server GET /static/css/site.{n}.css 200 {n}13 bytes",
)

TRACKER = Project(
    _related("""
Android kills the location service in Doze mode unless it runs as a foreground service with a notification
  tracking stops when the phone's screen has been off for a while | can we get rid of the permanent notification on Android?
GPS points with accuracy worse than 30 m are dropped in src/track/filter.ts, because they added phantom distance in cities
  my 5k run downtown was recorded as 5.8 km | why are some GPS points missing from the track?
After adding a native module, run `pod install` in ios/ and rebuild; reloading Metro is not enough
  I installed react-native-haptics and iOS says the native module is null | add a native camera library to the app
The sync endpoint takes at most 500 activities in a batch, and answers 422 beyond that
  first sync fails for users with years of history | getting a 422 from /sync
Access tokens expire after 15 minutes. Refreshes must go through the single mutex in auth/refresh.ts, or parallel requests revoke each other's tokens
  people are randomly signed out when the app opens | retry requests that fail with 401 by refreshing the token
All distances are stored in metres and converted in formatDistance(); never store miles
  add a setting for imperial units | save the weekly goal of 20 miles
The Detox test for onboarding fails when animations are on; the CI emulator sets animator_duration_scale to 0
  the onboarding e2e test times out on my machine | Detox is green on CI but red locally
We dropped Redux for Zustand in the spring; do not add new reducers
  add a reducer for the shoe list | where should I keep global state for the new filters?
Mapbox bills by tile load, so list screens use static snapshots and not live maps
  show a little map for each run in the feed | why did our Mapbox bill triple?
Apple rejected build 212 because the HealthKit permission text did not say why we read heart rate
  prepare the next App Store submission | also read sleep data from HealthKit
SQLite migrations in src/db/migrations must never be edited once released; phones skip numbers that they have already run
  change the column type in migration 007 | I fixed an old migration but upgraded devices still have the wrong schema
Strava allows 100 API requests in 15 minutes for the whole app, so uploads go through the server's queue
  upload to Strava directly from the phone | Strava exports are delayed by an hour on Sunday mornings
Push notifications do not arrive in the iOS simulator; use a real device or `xcrun simctl push`
  I never get the test push on the simulator | how do I try out the kudos notification on iOS?
The feed uses FlashList, which recycles rows: local useState in a row leaks into other rows
  liking one post makes a different one look liked when I scroll | add an expand toggle to each feed row
Streaks are computed in the user's time zone at the time of the activity, not the phone's current one
  I flew to Tokyo and lost my streak | write the query for the longest streak
The Android release keystore is in 1Password under "Mobile signing"; the one in the repository is for debug only
  build a signed release APK | Play Console says the bundle was signed with the wrong key
Hermes has no Intl.RelativeTimeFormat, so we use dayjs for "3 hours ago"
  show how long ago each comment was posted | crash on Android: undefined is not a constructor at Intl.RelativeTimeFormat
Privacy zones hide the first and last 200 m of a route. Apply them on the server before anything is shared
  add a public share link for a route | can other people see where my runs start?
Bluetooth heart rate straps send 8-bit or 16-bit values, depending on the first flag bit; the Polar H10 uses both
  heart rate from my chest strap jumps to 20000 | parse the BLE heart rate measurement
Over-the-air updates may only change JavaScript. Anything that touches native code needs a new runtimeVersion
  ship this fix as an OTA update | the app crashes on launch since yesterday's over-the-air update
Kenji asked that all colours come from theme/tokens.ts, with no hex values in components
  make the start button #ff5500 | change the colour of the pace chart
Elevation gain comes from the barometer when there is one; GPS altitude overstates it about threefold
  a flat run shows 300 m of climbing | calculate total ascent for imported activities
RevenueCat sandbox subscriptions renew every five minutes and stop after six renewals
  my test subscription expired after half an hour | how do I test the premium renewal flow?
Jest needs transformIgnorePatterns to list every ES module package, or it fails with "Unexpected token export"
  SyntaxError: Unexpected token 'export' when running the unit tests | jest broke after I added nanoid
Garmin FIT files count time from 31 December 1989, not from the Unix epoch
  imported Garmin workouts are dated twenty years too early | write a parser for .fit files
Leaderboards are cached for ten minutes in the API, so a new activity does not show at once
  I finished a run but my rank didn't change | make the leaderboard update live
Analytics events must not contain coordinates or heart rate; legal reviewed the list in docs/analytics.md
  log an analytics event with the start location of each run | track average bpm in Amplitude
Gradle runs out of memory on CI unless org.gradle.jvmargs has -Xmx4g
  the Android build died with Java heap space | CI fails in gradle with OutOfMemoryError
Audio cues must duck other audio and not pause it, or Spotify never resumes
  music stops after the kilometre announcement | add a voice cue at the halfway point
Auto-pause triggers below 0.5 m/s for five seconds; it is off for hikes, where users complained
  the timer keeps pausing when I walk uphill slowly | make auto-pause more sensitive
"""),
    _listed("""
proceed | yep | sounds good, go ahead | thank you | carry on | once more | not that file | perfect
revert the last change | push it | show me the diff | wait | why? | that's wrong | /help | hello
finish the rest | give me a recap | be more concise | do both | still broken | start over
what are you doing? | take the first approach | are you sure?
"""),
    _listed("""
add a search box to the friends screen | rename ActivityCard to WorkoutCard | write JSDoc for clamp()
turn on strict mode in tsconfig | add pull to refresh on the profile screen | add a screen for editing the bio
what does the ?? operator do? | the avatar should be round | alphabetise the exports in index.ts
add a licences page to settings | document the folder structure | swap the tab bar icons for outlined ones
let users attach a note to a workout | add a skeleton loader to the clubs page | delete the unused images
turn this class component into a function | update the splash screen | explain the difference between let and const
add a training plan calendar | the rating prompt should show only once | add an empty state for no badges
make the save button bigger | add accessibility labels to the tab bar | set up prettier with a commit hook
add a help centre with searchable articles | let coaches reorder the exercises | suggest a name for my cat
split App.tsx into smaller files | add a confetti animation for personal bests | add a version number to the about screen
the keyboard covers the password field | store the user's shoe size | add a weekly summary card
remove the console.log calls | draw the navigation graph | support landscape on tablets
add a Portuguese translation | list the ten biggest components | let people block other users | fix the typo in the welcome text
"""),
    " LOG  [10:{n:02}:07] Bundled node_modules/lodash/fp/chunk{n}.js in {n}ms (1 module)",
)
