<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    The four Myers-Briggs scales, as blends of the five factors. A positive value is the second
    letter: I, N, F or P.

    Each scale's weights are its correlations with the factors (McCrae and Costa 1989, Journal of
    Personality 57, as quoted by others). One more leaf, the scale's own part, stands for what the
    factors leave unexplained. With it, a crowd whose factors and own parts vary independently and
    equally shows those same correlations. So does the population "general".
  </note>

  <include href="library:ffm"/>

  <model id="mbti" aspect="personality" name="Myers-Briggs">
    <trait id="ei" name="Extraversion or introversion" low="Extraversion (E)"
           high="Introversion (I)">
      <note>Whether energy comes from company or from time alone.</note>
      <link to="ffm.extraversion" weight="-0.74" source="McCrae and Costa 1989"/>
      <link to="ffm.neuroticism" weight="0.16" source="McCrae and Costa 1989"/>
      <link to="ffm.conscientiousness" weight="0.08" source="McCrae and Costa 1989"/>
      <link to="ffm.openness" weight="0.03" source="McCrae and Costa 1989"/>
      <link to="ffm.agreeableness" weight="-0.03" source="McCrae and Costa 1989"/>
      <link to="ei_own" weight="0.65" source="design choice: sqrt(1 - sum of r^2)"/>
    </trait>
    <trait id="ei_own" name="E-I, own part" low="Extraversion (E)" high="Introversion (I)">
      <note>The part of E-I that the five factors do not explain.</note>
    </trait>

    <trait id="sn" name="Sensing or intuition" low="Sensing (S)" high="Intuition (N)">
      <note>Whether they go by the facts at hand or by patterns and possibilities.</note>
      <link to="ffm.openness" weight="0.72" source="McCrae and Costa 1989"/>
      <link to="ffm.conscientiousness" weight="-0.15" source="McCrae and Costa 1989"/>
      <link to="ffm.extraversion" weight="0.10" source="McCrae and Costa 1989"/>
      <link to="ffm.neuroticism" weight="-0.06" source="McCrae and Costa 1989"/>
      <link to="ffm.agreeableness" weight="0.04" source="McCrae and Costa 1989"/>
      <link to="sn_own" weight="0.67" source="design choice: sqrt(1 - sum of r^2)"/>
    </trait>
    <trait id="sn_own" name="S-N, own part" low="Sensing (S)" high="Intuition (N)">
      <note>The part of S-N that the five factors do not explain.</note>
    </trait>

    <trait id="tf" name="Thinking or feeling" low="Thinking (T)" high="Feeling (F)">
      <note>Whether decisions rest on logic or on the people affected.</note>
      <link to="ffm.agreeableness" weight="0.44" source="McCrae and Costa 1989"/>
      <link to="ffm.extraversion" weight="0.19" source="McCrae and Costa 1989"/>
      <link to="ffm.conscientiousness" weight="-0.15" source="McCrae and Costa 1989"/>
      <link to="ffm.neuroticism" weight="0.06" source="McCrae and Costa 1989"/>
      <link to="ffm.openness" weight="0.02" source="McCrae and Costa 1989"/>
      <link to="tf_own" weight="0.86" source="design choice: sqrt(1 - sum of r^2)"/>
    </trait>
    <trait id="tf_own" name="T-F, own part" low="Thinking (T)" high="Feeling (F)">
      <note>The part of T-F that the five factors do not explain.</note>
    </trait>

    <trait id="jp" name="Judging or perceiving" low="Judging (J)" high="Perceiving (P)">
      <note>Whether they like matters settled or left open.</note>
      <link to="ffm.conscientiousness" weight="-0.49" source="McCrae and Costa 1989"/>
      <link to="ffm.openness" weight="0.30" source="McCrae and Costa 1989"/>
      <link to="ffm.extraversion" weight="0.15" source="McCrae and Costa 1989"/>
      <link to="ffm.neuroticism" weight="0.11" source="McCrae and Costa 1989"/>
      <link to="ffm.agreeableness" weight="-0.06" source="McCrae and Costa 1989"/>
      <link to="jp_own" weight="0.79" source="design choice: sqrt(1 - sum of r^2)"/>
    </trait>
    <trait id="jp_own" name="J-P, own part" low="Judging (J)" high="Perceiving (P)">
      <note>The part of J-P that the five factors do not explain.</note>
    </trait>

    <choice id="type" name="Type">
      <note>Only the signs count. A scale at exactly 0 gives its first letter: E, S, T or J.</note>
      <option id="estj" name="ESTJ">
        <require that="ei at most 0 and sn at most 0 and tf at most 0 and jp at most 0"/>
      </option>
      <option id="estp" name="ESTP">
        <require that="ei at most 0 and sn at most 0 and tf at most 0 and jp above 0"/>
      </option>
      <option id="esfj" name="ESFJ">
        <require that="ei at most 0 and sn at most 0 and tf above 0 and jp at most 0"/>
      </option>
      <option id="esfp" name="ESFP">
        <require that="ei at most 0 and sn at most 0 and tf above 0 and jp above 0"/>
      </option>
      <option id="entj" name="ENTJ">
        <require that="ei at most 0 and sn above 0 and tf at most 0 and jp at most 0"/>
      </option>
      <option id="entp" name="ENTP">
        <require that="ei at most 0 and sn above 0 and tf at most 0 and jp above 0"/>
      </option>
      <option id="enfj" name="ENFJ">
        <require that="ei at most 0 and sn above 0 and tf above 0 and jp at most 0"/>
      </option>
      <option id="enfp" name="ENFP">
        <require that="ei at most 0 and sn above 0 and tf above 0 and jp above 0"/>
      </option>
      <option id="istj" name="ISTJ">
        <require that="ei above 0 and sn at most 0 and tf at most 0 and jp at most 0"/>
      </option>
      <option id="istp" name="ISTP">
        <require that="ei above 0 and sn at most 0 and tf at most 0 and jp above 0"/>
      </option>
      <option id="isfj" name="ISFJ">
        <require that="ei above 0 and sn at most 0 and tf above 0 and jp at most 0"/>
      </option>
      <option id="isfp" name="ISFP">
        <require that="ei above 0 and sn at most 0 and tf above 0 and jp above 0"/>
      </option>
      <option id="intj" name="INTJ">
        <require that="ei above 0 and sn above 0 and tf at most 0 and jp at most 0"/>
      </option>
      <option id="intp" name="INTP">
        <require that="ei above 0 and sn above 0 and tf at most 0 and jp above 0"/>
      </option>
      <option id="infj" name="INFJ">
        <require that="ei above 0 and sn above 0 and tf above 0 and jp at most 0"/>
      </option>
      <option id="infp" name="INFP">
        <require that="ei above 0 and sn above 0 and tf above 0 and jp above 0"/>
      </option>
    </choice>

    <choice id="temperament" name="Temperament" source="Keirsey 1998">
      <note>The sixteen types in four families.</note>
      <option id="guardian" name="Guardian (SJ)">
        <require that="sn at most 0 and jp at most 0"/>
      </option>
      <option id="artisan" name="Artisan (SP)">
        <require that="sn at most 0 and jp above 0"/>
      </option>
      <option id="idealist" name="Idealist (NF)">
        <require that="sn above 0 and tf above 0"/>
      </option>
      <option id="rational" name="Rational (NT)">
        <require that="sn above 0 and tf at most 0"/>
      </option>
    </choice>
  </model>

  <!-- The four scales are kept, so an heir stays its type whatever else it sets. Nothing else is
       set, so that the archetypes still hold when a project overrides the weights. -->
  <archetype id="estj" name="ESTJ" source="design choice">
    <set trait="mbti.ei" value="-0.4" keep="true"/>
    <set trait="mbti.sn" value="-0.4" keep="true"/>
    <set trait="mbti.tf" value="-0.4" keep="true"/>
    <set trait="mbti.jp" value="-0.4" keep="true"/>
  </archetype>
  <archetype id="estp" name="ESTP" source="design choice">
    <set trait="mbti.ei" value="-0.4" keep="true"/>
    <set trait="mbti.sn" value="-0.4" keep="true"/>
    <set trait="mbti.tf" value="-0.4" keep="true"/>
    <set trait="mbti.jp" value="0.4" keep="true"/>
  </archetype>
  <archetype id="esfj" name="ESFJ" source="design choice">
    <set trait="mbti.ei" value="-0.4" keep="true"/>
    <set trait="mbti.sn" value="-0.4" keep="true"/>
    <set trait="mbti.tf" value="0.4" keep="true"/>
    <set trait="mbti.jp" value="-0.4" keep="true"/>
  </archetype>
  <archetype id="esfp" name="ESFP" source="design choice">
    <set trait="mbti.ei" value="-0.4" keep="true"/>
    <set trait="mbti.sn" value="-0.4" keep="true"/>
    <set trait="mbti.tf" value="0.4" keep="true"/>
    <set trait="mbti.jp" value="0.4" keep="true"/>
  </archetype>
  <archetype id="entj" name="ENTJ" source="design choice">
    <set trait="mbti.ei" value="-0.4" keep="true"/>
    <set trait="mbti.sn" value="0.4" keep="true"/>
    <set trait="mbti.tf" value="-0.4" keep="true"/>
    <set trait="mbti.jp" value="-0.4" keep="true"/>
  </archetype>
  <archetype id="entp" name="ENTP" source="design choice">
    <set trait="mbti.ei" value="-0.4" keep="true"/>
    <set trait="mbti.sn" value="0.4" keep="true"/>
    <set trait="mbti.tf" value="-0.4" keep="true"/>
    <set trait="mbti.jp" value="0.4" keep="true"/>
  </archetype>
  <archetype id="enfj" name="ENFJ" source="design choice">
    <set trait="mbti.ei" value="-0.4" keep="true"/>
    <set trait="mbti.sn" value="0.4" keep="true"/>
    <set trait="mbti.tf" value="0.4" keep="true"/>
    <set trait="mbti.jp" value="-0.4" keep="true"/>
  </archetype>
  <archetype id="enfp" name="ENFP" source="design choice">
    <set trait="mbti.ei" value="-0.4" keep="true"/>
    <set trait="mbti.sn" value="0.4" keep="true"/>
    <set trait="mbti.tf" value="0.4" keep="true"/>
    <set trait="mbti.jp" value="0.4" keep="true"/>
  </archetype>
  <archetype id="istj" name="ISTJ" source="design choice">
    <set trait="mbti.ei" value="0.4" keep="true"/>
    <set trait="mbti.sn" value="-0.4" keep="true"/>
    <set trait="mbti.tf" value="-0.4" keep="true"/>
    <set trait="mbti.jp" value="-0.4" keep="true"/>
  </archetype>
  <archetype id="istp" name="ISTP" source="design choice">
    <set trait="mbti.ei" value="0.4" keep="true"/>
    <set trait="mbti.sn" value="-0.4" keep="true"/>
    <set trait="mbti.tf" value="-0.4" keep="true"/>
    <set trait="mbti.jp" value="0.4" keep="true"/>
  </archetype>
  <archetype id="isfj" name="ISFJ" source="design choice">
    <set trait="mbti.ei" value="0.4" keep="true"/>
    <set trait="mbti.sn" value="-0.4" keep="true"/>
    <set trait="mbti.tf" value="0.4" keep="true"/>
    <set trait="mbti.jp" value="-0.4" keep="true"/>
  </archetype>
  <archetype id="isfp" name="ISFP" source="design choice">
    <set trait="mbti.ei" value="0.4" keep="true"/>
    <set trait="mbti.sn" value="-0.4" keep="true"/>
    <set trait="mbti.tf" value="0.4" keep="true"/>
    <set trait="mbti.jp" value="0.4" keep="true"/>
  </archetype>
  <archetype id="intj" name="INTJ" source="design choice">
    <set trait="mbti.ei" value="0.4" keep="true"/>
    <set trait="mbti.sn" value="0.4" keep="true"/>
    <set trait="mbti.tf" value="-0.4" keep="true"/>
    <set trait="mbti.jp" value="-0.4" keep="true"/>
  </archetype>
  <archetype id="intp" name="INTP" source="design choice">
    <set trait="mbti.ei" value="0.4" keep="true"/>
    <set trait="mbti.sn" value="0.4" keep="true"/>
    <set trait="mbti.tf" value="-0.4" keep="true"/>
    <set trait="mbti.jp" value="0.4" keep="true"/>
  </archetype>
  <archetype id="infj" name="INFJ" source="design choice">
    <set trait="mbti.ei" value="0.4" keep="true"/>
    <set trait="mbti.sn" value="0.4" keep="true"/>
    <set trait="mbti.tf" value="0.4" keep="true"/>
    <set trait="mbti.jp" value="-0.4" keep="true"/>
  </archetype>
  <archetype id="infp" name="INFP" source="design choice">
    <set trait="mbti.ei" value="0.4" keep="true"/>
    <set trait="mbti.sn" value="0.4" keep="true"/>
    <set trait="mbti.tf" value="0.4" keep="true"/>
    <set trait="mbti.jp" value="0.4" keep="true"/>
  </archetype>

  <population id="general" name="General population">
    <note>
      Ordinary people, spread around the average. Five hidden factors vary the facets together, by
      their loadings in the NEO PI-R's normative sample. That makes the five factors overlap, as
      real ones do. The loadings of the own parts are solved so as to make up for the overlap, and
      leave each scale with its published correlations.
    </note>
    <normal trait="ffm.imagination ffm.artistic_interests ffm.emotionality ffm.adventurousness
                   ffm.intellect ffm.liberalism ffm.self_efficacy ffm.orderliness ffm.dutifulness
                   ffm.achievement_striving ffm.self_discipline ffm.cautiousness ffm.friendliness
                   ffm.gregariousness ffm.assertiveness ffm.activity_level ffm.excitement_seeking
                   ffm.cheerfulness ffm.trust ffm.morality ffm.altruism ffm.cooperation
                   ffm.modesty ffm.sympathy ffm.anxiety ffm.anger ffm.depression
                   ffm.self_consciousness ffm.immoderation ffm.vulnerability"
            sd="0.4" source="design choice"/>
    <normal trait="mbti.*_own pen.*_own reiss.*_own" sd="0.3" source="design choice"/>

    <factor id="neuroticism" source="Costa and McCrae 1992">
      <loading trait="ffm.anxiety" weight="0.81"/>
      <loading trait="ffm.anger" weight="0.63"/>
      <loading trait="ffm.depression" weight="0.80"/>
      <loading trait="ffm.self_consciousness" weight="0.73"/>
      <loading trait="ffm.immoderation" weight="0.49"/>
      <loading trait="ffm.vulnerability" weight="0.70"/>
      <loading trait="ffm.friendliness" weight="-0.12"/>
      <loading trait="ffm.gregariousness" weight="-0.18"/>
      <loading trait="ffm.assertiveness" weight="-0.32"/>
      <loading trait="ffm.activity_level" weight="0.04"/>
      <loading trait="ffm.cheerfulness" weight="-0.04"/>
      <loading trait="ffm.imagination" weight="0.18"/>
      <loading trait="ffm.artistic_interests" weight="0.14"/>
      <loading trait="ffm.emotionality" weight="0.37"/>
      <loading trait="ffm.adventurousness" weight="-0.19"/>
      <loading trait="ffm.intellect" weight="-0.15"/>
      <loading trait="ffm.liberalism" weight="-0.13"/>
      <loading trait="ffm.trust" weight="-0.35"/>
      <loading trait="ffm.morality" weight="-0.03"/>
      <loading trait="ffm.altruism" weight="-0.06"/>
      <loading trait="ffm.cooperation" weight="-0.16"/>
      <loading trait="ffm.modesty" weight="0.19"/>
      <loading trait="ffm.sympathy" weight="0.04"/>
      <loading trait="ffm.self_efficacy" weight="-0.41"/>
      <loading trait="ffm.orderliness" weight="-0.04"/>
      <loading trait="ffm.dutifulness" weight="-0.20"/>
      <loading trait="ffm.achievement_striving" weight="-0.09"/>
      <loading trait="ffm.self_discipline" weight="-0.33"/>
      <loading trait="ffm.cautiousness" weight="-0.23"/>
      <loading trait="mbti.ei_own" weight="0.01" source="fitted to McCrae and Costa 1989"/>
      <loading trait="mbti.sn_own" weight="-0.13" source="fitted to McCrae and Costa 1989"/>
      <loading trait="mbti.tf_own" weight="0.03" source="fitted to McCrae and Costa 1989"/>
      <loading trait="mbti.jp_own" weight="-0.36" source="fitted to McCrae and Costa 1989"/>
    </factor>

    <factor id="extraversion" source="Costa and McCrae 1992">
      <loading trait="ffm.anxiety" weight="0.02"/>
      <loading trait="ffm.anger" weight="-0.03"/>
      <loading trait="ffm.depression" weight="-0.10"/>
      <loading trait="ffm.self_consciousness" weight="-0.18"/>
      <loading trait="ffm.immoderation" weight="0.35"/>
      <loading trait="ffm.vulnerability" weight="-0.15"/>
      <loading trait="ffm.friendliness" weight="0.66"/>
      <loading trait="ffm.gregariousness" weight="0.66"/>
      <loading trait="ffm.assertiveness" weight="0.44"/>
      <loading trait="ffm.activity_level" weight="0.54"/>
      <loading trait="ffm.excitement_seeking" weight="0.58"/>
      <loading trait="ffm.cheerfulness" weight="0.74"/>
      <loading trait="ffm.imagination" weight="0.18"/>
      <loading trait="ffm.artistic_interests" weight="0.04"/>
      <loading trait="ffm.emotionality" weight="0.41"/>
      <loading trait="ffm.adventurousness" weight="0.22"/>
      <loading trait="ffm.intellect" weight="-0.01"/>
      <loading trait="ffm.liberalism" weight="0.08"/>
      <loading trait="ffm.trust" weight="0.22"/>
      <loading trait="ffm.morality" weight="-0.15"/>
      <loading trait="ffm.altruism" weight="0.52"/>
      <loading trait="ffm.cooperation" weight="-0.08"/>
      <loading trait="ffm.modesty" weight="-0.12"/>
      <loading trait="ffm.sympathy" weight="0.27"/>
      <loading trait="ffm.self_efficacy" weight="0.17"/>
      <loading trait="ffm.orderliness" weight="0.06"/>
      <loading trait="ffm.dutifulness" weight="-0.04"/>
      <loading trait="ffm.achievement_striving" weight="0.23"/>
      <loading trait="ffm.self_discipline" weight="0.17"/>
      <loading trait="ffm.cautiousness" weight="-0.28"/>
      <loading trait="mbti.ei_own" weight="-0.34" source="fitted to McCrae and Costa 1989"/>
      <loading trait="mbti.sn_own" weight="-0.39" source="fitted to McCrae and Costa 1989"/>
      <loading trait="mbti.tf_own" weight="0.13" source="fitted to McCrae and Costa 1989"/>
      <loading trait="mbti.jp_own" weight="0.07" source="fitted to McCrae and Costa 1989"/>
    </factor>

    <factor id="openness" source="Costa and McCrae 1992">
      <loading trait="ffm.anxiety" weight="-0.01"/>
      <loading trait="ffm.anger" weight="0.01"/>
      <loading trait="ffm.depression" weight="0.02"/>
      <loading trait="ffm.self_consciousness" weight="-0.09"/>
      <loading trait="ffm.immoderation" weight="0.02"/>
      <loading trait="ffm.vulnerability" weight="-0.09"/>
      <loading trait="ffm.friendliness" weight="0.18"/>
      <loading trait="ffm.gregariousness" weight="0.04"/>
      <loading trait="ffm.assertiveness" weight="0.23"/>
      <loading trait="ffm.activity_level" weight="0.16"/>
      <loading trait="ffm.excitement_seeking" weight="0.11"/>
      <loading trait="ffm.cheerfulness" weight="0.19"/>
      <loading trait="ffm.imagination" weight="0.58"/>
      <loading trait="ffm.artistic_interests" weight="0.73"/>
      <loading trait="ffm.emotionality" weight="0.50"/>
      <loading trait="ffm.adventurousness" weight="0.57"/>
      <loading trait="ffm.intellect" weight="0.75"/>
      <loading trait="ffm.liberalism" weight="0.49"/>
      <loading trait="ffm.trust" weight="0.15"/>
      <loading trait="ffm.morality" weight="-0.11"/>
      <loading trait="ffm.altruism" weight="-0.05"/>
      <loading trait="ffm.modesty" weight="-0.18"/>
      <loading trait="ffm.sympathy" weight="0.13"/>
      <loading trait="ffm.self_efficacy" weight="0.13"/>
      <loading trait="ffm.orderliness" weight="-0.19"/>
      <loading trait="ffm.dutifulness" weight="0.01"/>
      <loading trait="ffm.achievement_striving" weight="0.15"/>
      <loading trait="ffm.self_discipline" weight="-0.08"/>
      <loading trait="ffm.cautiousness" weight="-0.04"/>
      <loading trait="mbti.ei_own" weight="0.55" source="fitted to McCrae and Costa 1989"/>
      <loading trait="mbti.sn_own" weight="0.11" source="fitted to McCrae and Costa 1989"/>
      <loading trait="mbti.tf_own" weight="-0.12" source="fitted to McCrae and Costa 1989"/>
      <loading trait="mbti.jp_own" weight="-0.08" source="fitted to McCrae and Costa 1989"/>
    </factor>

    <factor id="agreeableness" source="Costa and McCrae 1992">
      <loading trait="ffm.anxiety" weight="-0.01"/>
      <loading trait="ffm.anger" weight="-0.48"/>
      <loading trait="ffm.depression" weight="-0.03"/>
      <loading trait="ffm.self_consciousness" weight="0.04"/>
      <loading trait="ffm.immoderation" weight="-0.21"/>
      <loading trait="ffm.vulnerability" weight="0.04"/>
      <loading trait="ffm.friendliness" weight="0.38"/>
      <loading trait="ffm.gregariousness" weight="0.07"/>
      <loading trait="ffm.assertiveness" weight="-0.32"/>
      <loading trait="ffm.activity_level" weight="-0.27"/>
      <loading trait="ffm.excitement_seeking" weight="-0.38"/>
      <loading trait="ffm.cheerfulness" weight="0.10"/>
      <loading trait="ffm.imagination" weight="-0.14"/>
      <loading trait="ffm.artistic_interests" weight="0.17"/>
      <loading trait="ffm.emotionality" weight="-0.01"/>
      <loading trait="ffm.adventurousness" weight="0.04"/>
      <loading trait="ffm.intellect" weight="-0.09"/>
      <loading trait="ffm.liberalism" weight="-0.07"/>
      <loading trait="ffm.trust" weight="0.56"/>
      <loading trait="ffm.morality" weight="0.68"/>
      <loading trait="ffm.altruism" weight="0.55"/>
      <loading trait="ffm.cooperation" weight="0.77"/>
      <loading trait="ffm.modesty" weight="0.59"/>
      <loading trait="ffm.sympathy" weight="0.62"/>
      <loading trait="ffm.self_efficacy" weight="0.03"/>
      <loading trait="ffm.orderliness" weight="0.01"/>
      <loading trait="ffm.dutifulness" weight="0.29"/>
      <loading trait="ffm.achievement_striving" weight="-0.13"/>
      <loading trait="ffm.self_discipline" weight="0.06"/>
      <loading trait="ffm.cautiousness" weight="0.22"/>
      <loading trait="mbti.ei_own" weight="0.13" source="fitted to McCrae and Costa 1989"/>
      <loading trait="mbti.sn_own" weight="0.10" source="fitted to McCrae and Costa 1989"/>
      <loading trait="mbti.tf_own" weight="0.09" source="fitted to McCrae and Costa 1989"/>
      <loading trait="mbti.jp_own" weight="0.14" source="fitted to McCrae and Costa 1989"/>
    </factor>

    <factor id="conscientiousness" source="Costa and McCrae 1992">
      <loading trait="ffm.anxiety" weight="-0.10"/>
      <loading trait="ffm.anger" weight="-0.08"/>
      <loading trait="ffm.depression" weight="-0.26"/>
      <loading trait="ffm.self_consciousness" weight="-0.16"/>
      <loading trait="ffm.immoderation" weight="-0.32"/>
      <loading trait="ffm.vulnerability" weight="-0.38"/>
      <loading trait="ffm.friendliness" weight="0.13"/>
      <loading trait="ffm.gregariousness" weight="-0.03"/>
      <loading trait="ffm.assertiveness" weight="0.32"/>
      <loading trait="ffm.activity_level" weight="0.42"/>
      <loading trait="ffm.excitement_seeking" weight="-0.06"/>
      <loading trait="ffm.cheerfulness" weight="0.10"/>
      <loading trait="ffm.imagination" weight="-0.31"/>
      <loading trait="ffm.artistic_interests" weight="0.14"/>
      <loading trait="ffm.emotionality" weight="0.12"/>
      <loading trait="ffm.adventurousness" weight="-0.04"/>
      <loading trait="ffm.intellect" weight="0.16"/>
      <loading trait="ffm.liberalism" weight="-0.15"/>
      <loading trait="ffm.trust" weight="0.03"/>
      <loading trait="ffm.morality" weight="0.24"/>
      <loading trait="ffm.altruism" weight="0.27"/>
      <loading trait="ffm.cooperation" weight="0.01"/>
      <loading trait="ffm.modesty" weight="-0.08"/>
      <loading trait="ffm.self_efficacy" weight="0.64"/>
      <loading trait="ffm.orderliness" weight="0.70"/>
      <loading trait="ffm.dutifulness" weight="0.68"/>
      <loading trait="ffm.achievement_striving" weight="0.74"/>
      <loading trait="ffm.self_discipline" weight="0.75"/>
      <loading trait="ffm.cautiousness" weight="0.57"/>
      <loading trait="mbti.ei_own" weight="0.50" source="fitted to McCrae and Costa 1989"/>
      <loading trait="mbti.sn_own" weight="-0.09" source="fitted to McCrae and Costa 1989"/>
      <loading trait="mbti.tf_own" weight="-0.15" source="fitted to McCrae and Costa 1989"/>
      <loading trait="mbti.jp_own" weight="-0.02" source="fitted to McCrae and Costa 1989"/>
    </factor>
  </population>

  <population id="mbti_census" name="Types as often as in the United States" like="general">
    <note>Per cent of the US sample in the MBTI Manual, 3rd edition. They add to 100.3.</note>
    <member like="istj" weight="11.6" source="Myers et al. 1998"/>
    <member like="isfj" weight="13.8" source="Myers et al. 1998"/>
    <member like="estj" weight="8.7" source="Myers et al. 1998"/>
    <member like="esfj" weight="12.3" source="Myers et al. 1998"/>
    <member like="istp" weight="5.4" source="Myers et al. 1998"/>
    <member like="isfp" weight="8.8" source="Myers et al. 1998"/>
    <member like="estp" weight="4.3" source="Myers et al. 1998"/>
    <member like="esfp" weight="8.5" source="Myers et al. 1998"/>
    <member like="infj" weight="1.5" source="Myers et al. 1998"/>
    <member like="infp" weight="4.4" source="Myers et al. 1998"/>
    <member like="enfj" weight="2.5" source="Myers et al. 1998"/>
    <member like="enfp" weight="8.1" source="Myers et al. 1998"/>
    <member like="intj" weight="2.1" source="Myers et al. 1998"/>
    <member like="intp" weight="3.3" source="Myers et al. 1998"/>
    <member like="entj" weight="1.8" source="Myers et al. 1998"/>
    <member like="entp" weight="3.2" source="Myers et al. 1998"/>
    <!-- Preferences vary in strength, but 0 is four deviations away, so the type holds. -->
    <normal trait="mbti.ei mbti.sn mbti.tf mbti.jp" sd="0.1" source="design choice"/>
  </population>

  <population id="mbti_even" name="Types in equal numbers" like="mbti_census">
    <note>The same variation, with every type as likely as any other.</note>
    <member like="istj" source="design choice"/>
    <member like="isfj" source="design choice"/>
    <member like="estj" source="design choice"/>
    <member like="esfj" source="design choice"/>
    <member like="istp" source="design choice"/>
    <member like="isfp" source="design choice"/>
    <member like="estp" source="design choice"/>
    <member like="esfp" source="design choice"/>
    <member like="infj" source="design choice"/>
    <member like="infp" source="design choice"/>
    <member like="enfj" source="design choice"/>
    <member like="enfp" source="design choice"/>
    <member like="intj" source="design choice"/>
    <member like="intp" source="design choice"/>
    <member like="entj" source="design choice"/>
    <member like="entp" source="design choice"/>
  </population>
</mien>
