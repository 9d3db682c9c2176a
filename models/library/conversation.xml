<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    The action "talk". One walks over, the other waits, and both gain company. A pair who get on
    leave happy, and any other pair angry.

    That much, who gets on with whom, and that extraverts are ready again sooner, are from Barnett's
    MBTI village. Every figure is a design choice.
  </note>

  <include href="library:needs"/>
  <include href="library:feeling"/>
  <include href="library:bond"/>

  <model id="conversation" aspect="personality" name="Conversation">
    <trait id="pause" name="Pause" low="Ready at once" high="Needs time alone" min="10" max="300"
           formula="110 + 225 * mbti.ei" source="design choice">
      <note>The seconds after one talk before they will have another.</note>
    </trait>
    <trait id="gain" name="Gain" low="Never has enough" high="Soon has enough" min="0.05" max="1"
           formula="0.16 + 0.2 * mbti.ei" source="design choice">
      <note>How much of the social need a talk refills. A little goes far with an introvert.</note>
    </trait>
    <trait id="heat" name="Heat" low="Unmoved" high="Takes it to heart" min="0" max="1"
           formula="0.7 + 0.1 * (mbti.sn + mbti.tf + mbti.jp)" source="design choice">
      <note>How much joy or anger a talk leaves them with.</note>
    </trait>
  </model>

  <model id="rapport" scope="tie" aspect="relationship" name="Rapport">
    <trait id="compatibility" name="Compatibility" low="They clash" high="They get on"
           formula="if(mbti.sn above 0, 1, -1) * if(target.mbti.sn above 0, 1, -1)"
           source="Barnett">
      <note>Guardians and Artisans (S) get on together, as do Rationals and Idealists (N).</note>
    </trait>
  </model>

  <tag id="aloof"><note>Nobody starts a talk with one who has this: a player, say.</note></tag>

  <action id="talk" target="character" reach="1.5" weight="0.5" commitment="0.5"
          duration="6 + 4 * random()" cooldown="conversation.pause" visible="false"
          story="{actor} talks with {target}" source="design choice">
    <note>
      It scores over 0.3 only while the social need is low. Otherwise it waits for a gap in the
      routine, so that a crowd does not look for partners on every beat.
    </note>
    <require name="wants company" that="needs.social below 0.6"/>
    <consider name="loneliness" input="if(needs.social below needs.threshold, 1, 0.55)"/>
    <require name="they can be talked to" that="target is not aloof"/>
    <consider name="their distance" input="distance(self, target)" from="20" to="0" low="0.8"/>
    <consider name="liking" input="tie(self, target).bond.liking" from="-1" low="0.8"/>
    <accept weight="0.5" source="design choice">
      <require name="has room for company" that="needs.social below 0.9"/>
    </accept>

    <effect add="conversation.gain" to="needs.social" both="true"/>
    <effect add="0.1 * tie(self, target).rapport.compatibility" to="tie(self, target).bond.liking"
            both="true"/>
    <!-- The feeling that a talk leaves drives out its opposite. -->
    <effect assign="if(tie(self, target).rapport.compatibility above 0,
                       max(feeling.joy, conversation.heat), 0)" to="feeling.joy" both="true"/>
    <effect assign="if(tie(self, target).rapport.compatibility above 0,
                       0, max(feeling.anger, conversation.heat))" to="feeling.anger" both="true"/>
    <emit event="get_on" target="target" if="tie(self, target).rapport.compatibility above 0"/>
    <emit event="fall_out" target="target" if="tie(self, target).rapport.compatibility at most 0"/>
  </action>

  <!-- How it went, for a story to tell and a game to animate -->
  <event id="get_on" visible="false" story="{actor} and {target} part happily"/>
  <event id="fall_out" visible="false" story="{actor} and {target} fall out"/>
</mien>
