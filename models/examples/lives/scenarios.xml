<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <scenario id="town" abstract="true" beat="5min" step="5min">
    <place id="streets" radius="30"/>
    <spawn who="library" at="streets"/>
    <spawn who="tavern" at="streets"/>
    <spawn who="hall" at="streets"/>
    <spawn who="garden" at="streets"/>
    <spawn who="almshouse" at="streets"/>
    <spawn who="drover" x="0" y="0" controlled="true"/>
    <spawn who="beggar" x="1" y="0" controlled="true"/>
    <spawn who="edda" at="streets"/>
    <spawn who="rafe" at="streets"/>
    <spawn who="molly" at="streets"/>
    <spawn who="zoe" at="streets"/>
    <spawn who="victor" at="streets"/>
    <spawn who="felix" at="streets"/>
    <spawn who="grace" at="streets"/>
    <spawn who="juno" at="streets"/>
    <spawn who="walter" at="streets"/>
    <spawn who="kit" at="streets"/>
    <spawn who="hannah" at="streets"/>
    <spawn who="lark" at="streets"/>
    <spawn who="ada" at="streets"/>
    <spawn who="theo" at="streets"/>
    <spawn who="iris" at="streets"/>
    <spawn who="wren" at="streets"/>
  </scenario>

  <scenario id="week" like="town" length="7d">
    <at time="29h" each="self is character and self is not outsider">
      <emit event="insult" actor="drover" target="self"/>
    </at>
    <at time="77h"><emit event="fire" actor="drover"/></at>
    <at time="125h"><emit event="beating" actor="drover" target="beggar"/></at>

    <!-- Only these expectations read the types. -->
    <tally id="e_tavern" happens="indulge" stage="perform" to="tavern"
           if="mbti.ei below 0"/>
    <tally id="i_tavern" happens="indulge" stage="perform" to="tavern"
           if="mbti.ei above 0"/>
    <expect name="Extraverts are at the tavern four times as often as introverts"
            that="e_tavern.count above 4 * i_tavern.count"/>
    <tally id="n_library" happens="indulge" stage="perform" to="library"
           if="mbti.sn above 0"/>
    <tally id="s_library" happens="indulge" stage="perform" to="library"
           if="mbti.sn below 0"/>
    <expect name="Intuitive types read four times as often as sensing types"
            that="n_library.count above 4 * s_library.count"/>
    <tally id="f_alms" happens="indulge" stage="perform" to="almshouse"
           if="mbti.tf above 0"/>
    <tally id="t_alms" happens="indulge" stage="perform" to="almshouse"
           if="mbti.tf below 0"/>
    <expect name="Feeling types help at the almshouse twice as often as thinking types"
            that="f_alms.count above 2 * t_alms.count"/>
    <tally id="j_tidy" happens="tidy" stage="perform"
           if="mbti.jp below 0"/>
    <tally id="p_tidy" happens="tidy" stage="perform"
           if="mbti.jp above 0"/>
    <expect name="Judging types tidy four times as often as perceiving types"
            that="j_tidy.count above 4 * p_tidy.count"/>
    <expect name="Everyone sleeps each night" happens="sleep" least="7"
            each="self is character and self is not outsider"/>

    <expect name="Each answers each of the three events" happens="answer" stage="done" least="3"
            most="3" each="self is character and self is not outsider"/>
    <expect name="Edda, Rafe and Zoe insult the drover back" happens="retort" by="edda rafe zoe"
            least="3"/>
    <expect name="Walter, Kit and Ada seethe" happens="seethe" by="walter kit ada" least="3"/>
    <expect name="Molly laughs it off" happens="joke" by="molly"/>
    <expect name="Iris and Wren apologise" happens="apologise" by="iris wren" least="2"/>
    <expect name="Victor and Zoe take charge at the fire" happens="lead" by="victor zoe" least="2"/>
    <expect name="Walter and Ada haul water" happens="haul" by="walter ada" least="2"/>
    <expect name="Theo and Wren go closer to look" happens="gawp" by="theo wren" least="2"/>
    <expect name="Lark runs" happens="flee" by="lark"/>
    <expect name="Hannah, Wren and Grace tend the beggar" happens="tend" by="hannah wren grace"
            least="3"/>
    <expect name="Edda and Zoe square up to the drover" happens="confront" by="edda zoe"
            least="2"/>
    <expect name="Kit and Ada slip away" happens="slip_away" by="kit ada" least="2"/>
    <expect name="Kit is put in a black mood" happens="brood" by="kit"/>
    <expect name="Grace is not" never="brood" by="grace"/>
    <expect name="Nobody broods before the insult" never="brood" until="29h"/>
    <expect name="By the end, everyone is over it" that="pad.strength below 0.1"
            each="self is character"/>
    <expect name="But they all dislike the drover" that="tie(self, drover).bond.liking below -0.1"
            each="self is character and self is not outsider"/>
  </scenario>
</mien>
