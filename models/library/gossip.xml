<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Talk passes on news. Give an event a memory and the tag "news", and whoever remembers it tells
    each partner who has not heard. The hearer judges it as a witness would, but less surely.
  </note>

  <include href="library:conversation"/>
  <include href="library:appraisal"/>

  <model id="gossip" aspect="personality" name="Gossip">
    <trait id="credence" name="Credence" low="Believes nothing" high="Believes it all" min="0"
           max="1" formula="0.85 + 0.1 * ffm.trust" source="design choice">
      <note>The share of a teller's confidence that they take on.</note>
    </trait>
  </model>

  <tag id="news"><note>It is worth passing on.</note></tag>
  <tag id="secret"><note>Its actor never tells of it, though a witness may.</note></tag>

  <rule id="share_news" on="talk" as="actor">
    <tell about="news" to="target" confidence="target.gossip.credence"/>
  </rule>
  <rule id="answer_with_news" on="talk" as="target">
    <tell about="news" to="actor" confidence="actor.gossip.credence"/>
  </rule>

  <rule id="keep_secret" on="secret" as="actor">
    <note>Only what is remembered can be told.</note>
    <forget about="secret" actor="self"/>
  </rule>
</mien>
