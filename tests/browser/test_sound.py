from playwright.sync_api import expect

# It counts the tones and noises that are started, and notes the vibrations.
LISTEN = """
window.heard = { sounds: 0, vibrations: 0 };
for (const kind of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
  const start = kind.prototype.start;
  kind.prototype.start = function (...when) { heard.sounds += 1; return start.apply(this, when); };
}
navigator.vibrate = () => Boolean(heard.vibrations += 1);"""
TAKE_HEARD = "() => Object.keys(heard).filter((kind) => [heard[kind], (heard[kind] = 0)][0])"
RENDER_ALL = """async () => {
  const folder = document.querySelector("link[href*='/js/table/main.js']").href.replace("main.js", "");
  const { SOUNDS } = await import(`${folder}on-demand/sounds.js`);
  const found = {};
  for (const [name, sound] of Object.entries(SOUNDS)) {
    const audio = new OfflineAudioContext(1, 4 * 44100, 44100);
    sound({ audio, output: audio.destination, at: 0 }, 0.5);
    const samples = (await audio.startRendering()).getChannelData(0).map(Math.abs);
    const peak = samples.reduce((most, each) => Math.max(most, each));
    found[name] = { peak, seconds: samples.findLastIndex((each) => each > 0.001) / 44100 };
  }
  return found;
}"""


def heard_on_playing(table, move):
    table.page.evaluate(TAKE_HEARD)
    table.drag(move)
    return table.page.evaluate(TAKE_HEARD)


def stored_sound(table):
    return table.page.request.get("/me/export").json()["settings"]["sound"]


def test_sound_is_off_until_chosen_and_one_tap_mutes_it_for_good(table):
    page = table.page
    page.add_init_script(LISTEN)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    assert heard_on_playing(table.open("klondike", 1), "deal") == []
    assert not any("sounds.js" in url for url in fetched)

    with page.expect_response("**/settings"):
        table.button("Sound").click()
    page.wait_for_function("() => heard.sounds")
    assert heard_on_playing(table, "deal") == ["sounds", "vibrations"]
    page.reload()
    expect(table.button("Sound")).to_have_attribute("aria-pressed", "true")
    assert heard_on_playing(table, "deal") == ["sounds", "vibrations"]

    with page.expect_response("**/settings"):
        table.button("Sound").click()
    assert heard_on_playing(table, "deal") == []
    assert stored_sound(table) == "off"


def test_vibration_can_be_left_out(table):
    table.page.add_init_script(LISTEN)
    table.page.request.post("/settings", form={"whole_form": "yes", "sound": "on", "no_vibration": "on"})
    assert heard_on_playing(table.open("klondike", 1), "deal") == ["sounds"]


def test_muting_without_a_connection_is_stored_when_it_returns(linked_table, link):
    page = linked_table.page
    page.request.post("/settings", form={"sound": "on"})
    linked_table.open("klondike", 1).wait_for_copy()
    link.set("cut")
    linked_table.button("Sound").click()
    expect(linked_table.button("Sound")).to_have_attribute("aria-pressed", "false")
    with page.expect_response("**/settings"):
        link.set("up")
    assert stored_sound(linked_table) == "off"


def test_every_sound_can_be_heard_and_none_clips_or_lingers(table):
    sounds = table.open("yukon", 2).page.evaluate(RENDER_ALL)
    assert set(sounds) == {"pickUp", "layDown", "turn", "home", "refusal", "win"}
    for name, sound in sounds.items():
        assert 0.03 < sound["peak"] < 0.9, name
        assert sound["seconds"] < (3.5 if name == "win" else 0.6), name


def test_muting_one_tab_mutes_the_others(table):
    table.page.request.post("/settings", form={"sound": "on"})
    other = table.open("yukon", 2).page.context.new_page()
    other.goto("/play/klondike/1")
    other.get_by_role("button", name="Sound").click()
    expect(table.button("Sound")).to_have_attribute("aria-pressed", "false")
