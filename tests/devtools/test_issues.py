"""What the browser blocked or warns of, in words."""

from cdp_repl.devtools.issues.wording import of_issue
from tests.support.waiting import until


def rows_of(page, kind):
    return until(lambda: [row for row in page.issues() if row["kind"] == kind])


def test_issues_name_the_request_the_element_the_reason_and_the_place(show, site):
    api = site.page("{}", cross=True)
    html = f"""<label for=none>Name</label><input id=name>
        <script nonce=a>fetch('{api}').catch(String)</script>
        <script>blocked = false</script>"""
    page = show(html, headers={"Content-Security-Policy": "script-src 'nonce-a'"})
    (cors,), (policy,) = rows_of(page, "CORS"), rows_of(page, "CSP")
    assert cors["text"] == f"CORS blocked {api}: its response has no Access-Control-Allow-Origin."
    assert cors["request"] == page.network.wait(api).id
    assert policy["text"].endswith("script-src-elem blocked inline code.")
    assert policy["place"] == f"{page.url}:3"
    label = next(row for row in rows_of(page, "form") if "`for`" in row["text"])
    assert page.get_text(label["element"].split()[0]) == "Name"
    assert page.issues(clear=True)[0]["level"] == "error"
    assert not [row for row in page.issues() if row["level"] == "error"]


def test_an_action_names_the_issue_that_it_caused_once(show, site):
    site.page("<p>Welcome", "/in", headers={"Set-Cookie": "sid=s3cret; SameSite=None"})
    page = show("<form action=/in><button>Sign in</button></form>")
    said = str(page.click("button"))
    assert said.count('Issue: The cookie "sid" was refused: SameSite=None needs Secure.') == 1
    assert "s3cret" not in said + str(page.issues())
    assert "Issue" not in str(page.click("p"))


def test_a_kind_that_we_have_not_met_is_still_put_in_words():
    issue = {"code": "NewAPIIssue", "details": {"newAPIIssueDetails": {"reason": "NoUserGesture"}}}
    assert (of_issue(issue).kind, of_issue(issue).text) == ("new API", "No user gesture.")
